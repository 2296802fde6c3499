import { benchEditing } from './domain-editing';
import { benchParsing } from './domain-parsing';

export async function run(): Promise<void> {
  benchParsing();
  await benchEditing();
}
