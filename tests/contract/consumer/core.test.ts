import { expect, test } from 'vitest';
import { operations } from '@/generated/operations';
import { authInteractions } from './auth';
import { catalogInteractions } from './catalog';
import { defineContract } from './contract';
import { deviceInteractions } from './devices';
import { profileReadInteractions } from './profile-reads';
import { profileWriteInteractions } from './profile-writes';
import { reportInteractions } from './reports';

const interactions = [
  ...authInteractions,
  ...profileReadInteractions,
  ...profileWriteInteractions,
  ...catalogInteractions,
  ...deviceInteractions,
  ...reportInteractions,
];

defineContract('core', interactions);

test('every operation in openapi.yaml has an interaction', () => {
  const covered = new Set(interactions.map(({ operation }) => operation));
  expect(covered).toEqual(new Set(Object.values(operations).map(({ id }) => id)));
});
