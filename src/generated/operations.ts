// Generated from openapi.yaml by `npm run generate`. Do not edit.

import { zActivityPage, zCatalogAnswer, zDeviceListAnswer, zExplanation, zFilterLists, zInfoAnswer, zLoginAnswer, zOverrideList, zProfileAnswer, zProfileListAnswer, zReport, zResolverStatus, zUiSettings } from './validators';

export const operations = {
  'GET /api/auth/login': { id: 'startLogin', answer: zLoginAnswer },
  'GET /api/auth/callback': { id: 'completeLogin', answer: null },
  'POST /api/auth/logout': { id: 'logout', answer: null },
  'GET /api/info': { id: 'getInfo', answer: zInfoAnswer },
  'GET /api/settings': { id: 'listSettings', answer: zProfileListAnswer },
  'GET /api/settings/ui': { id: 'getUiSettings', answer: zUiSettings },
  'GET /api/settings/{profile}': { id: 'getProfile', answer: zProfileAnswer },
  'PATCH /api/settings/{profile}': { id: 'updateSettings', answer: null },
  'GET /api/profiles': { id: 'listProfiles', answer: null },
  'POST /api/profiles': { id: 'createProfile', answer: null },
  'PATCH /api/profiles/{profileId}': { id: 'updateProfile', answer: null },
  'DELETE /api/profiles/{profileId}': { id: 'deleteProfile', answer: null },
  'GET /api/profiles/{profileId}/explain': { id: 'explainDomain', answer: zExplanation },
  'GET /api/overrides': { id: 'listOverrides', answer: zOverrideList },
  'PUT /api/overrides/{overrideId}': { id: 'putOverride', answer: null },
  'DELETE /api/overrides/{overrideId}': { id: 'cancelOverride', answer: null },
  'GET /api/categories': { id: 'getCategories', answer: zCatalogAnswer },
  'GET /api/devices': { id: 'listDevices', answer: zDeviceListAnswer },
  'PATCH /api/devices/{deviceid}': { id: 'updateDevice', answer: null },
  'DELETE /api/devices/{deviceid}': { id: 'forgetDevice', answer: null },
  'GET /api/activity': { id: 'listActivity', answer: zActivityPage },
  'PATCH /api/activity': { id: 'updateActivity', answer: null },
  'DELETE /api/activity': { id: 'clearActivity', answer: null },
  'GET /api/reports/filter-events': { id: 'listFilterEvents', answer: zReport },
  'GET /api/resolver': { id: 'getResolverStatus', answer: zResolverStatus },
  'GET /api/resolver/lists': { id: 'getFilterLists', answer: zFilterLists },
} as const;
