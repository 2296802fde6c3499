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
