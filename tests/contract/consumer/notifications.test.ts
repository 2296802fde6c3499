import { Matchers } from '@pact-foundation/pact';
import { expect } from 'vitest';
import * as calls from '@/api/notification-calls';
import { STATES } from '../../../contracts/provider-states';
import { anySuccess, defineContract, signedIn, type Interaction } from './contract';

const { boolean, eachLike, regex } = Matchers;

const address = 'parent@example.com';
const addressPath = `/api/notifications/addresses/${encodeURIComponent(address)}`;
const listed = (confirmed): Interaction['given'] => [
  signedIn,
  [STATES.addressListed, { address, confirmed }],
];

defineContract('notifications', [
  {
    operation: 'getNotifications',
    scenario: 'one confirmed address',
    given: listed(true),
    request: { method: 'GET', path: '/api/notifications' },
    response: {
      status: 200,
      body: {
        addresses: eachLike({ address, primary: boolean(true), confirmed: boolean(true) }),
        preference: regex('^(all|critical|none)$', 'all'),
        can_send: boolean(true),
      },
    },
    drive: async (api) =>
      expect((await calls.getNotifications(api)).addresses).toEqual([
        { address, primary: true, confirmed: true },
      ]),
  },
  {
    operation: 'updateNotifications',
    scenario: 'critical alerts only',
    given: [signedIn],
    request: { method: 'PATCH', path: '/api/notifications', body: { preference: 'critical' } },
    response: anySuccess,
    drive: (api) => expect(calls.setEmailPreference(api, 'critical')).resolves.toBeUndefined(),
  },
  {
    operation: 'addEmailAddress',
    scenario: 'an address that is listed already',
    given: listed(false),
    request: { method: 'POST', path: '/api/notifications/addresses', body: { address } },
    response: anySuccess,
    drive: (api) => expect(calls.addEmailAddress(api, address)).resolves.toBeUndefined(),
  },
  {
    operation: 'removeEmailAddress',
    scenario: 'a listed address',
    given: listed(true),
    request: { method: 'DELETE', path: addressPath },
    response: anySuccess,
    drive: (api) => expect(calls.removeEmailAddress(api, address)).resolves.toBeUndefined(),
  },
  {
    operation: 'resendConfirmation',
    scenario: 'an unconfirmed address',
    given: listed(false),
    request: { method: 'POST', path: `${addressPath}/confirmation` },
    response: anySuccess,
    drive: (api) => expect(calls.resendConfirmation(api, address)).resolves.toBeUndefined(),
  },
  {
    operation: 'sendTestEmail',
    scenario: 'one confirmed address',
    given: listed(true),
    request: { method: 'POST', path: '/api/notifications/test' },
    response: { status: 200, body: { deliveries: eachLike({ address, accepted: boolean(true) }) } },
    drive: async (api) =>
      expect((await calls.sendTestEmail(api)).deliveries).toEqual([{ address, accepted: true }]),
  },
]);
