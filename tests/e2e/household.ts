import { expect } from '@playwright/test';

export const PHONE = { width: 375, height: 740 };

export async function storedProfile(server, id) {
  return (await (await server.fetch(`/api/settings/${id}`)).json()).data;
}

export async function patchProfile(server, id, json) {
  const response = await server.fetch(`/api/settings/${id}`, { method: 'PATCH', json });
  expect(response.status).toBe(200);
}

export async function expectSaved(page) {
  await expect(page.getByRole('status')).toHaveText('Changes saved successfully');
}

export const card = (page, name) => page.getByRole('switch', { name, exact: true });

export async function storedCategories(server, id, list = 'protect-categories-blocklist') {
  return (await storedProfile(server, id)).named_category_lists[list];
}
