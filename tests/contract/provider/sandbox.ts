import { jsonReply, serveOnLoopback } from '../../../contracts/kit/loopback';
import { startTestServer } from '../../support/server';
import { startMailbox } from '../../support/smtp';
import { BRANDING } from '../consumer/samples';
import { createStateHandlers } from './state-handlers';

export const STATE_PATH = '/provider-states';

/** Our server on throwaway data, and beside it, on a port of its own, a state endpoint. */
export async function startSandbox() {
  const mailbox = await startMailbox();
  const server = await startTestServer({
    mail: mailbox.config,
    ui: { colors: BRANDING.theme.light, assets: BRANDING.assets },
  });
  const { setUp, teardown } = createStateHandlers(server);
  const endpoint = await serveOnLoopback(async ({ method, url }, body) => {
    if (method !== 'POST' || url !== STATE_PATH) return jsonReply({}, 404);
    const { state, params, action } = JSON.parse(body);
    if (!Object.hasOwn(setUp, state)) return jsonReply({}, 501);
    return jsonReply((await (action === 'teardown' ? teardown() : setUp[state](params))) ?? {});
  });

  return {
    server,
    stateUrl: endpoint.url + STATE_PATH,
    async close() {
      endpoint.close();
      await server.close();
      await mailbox.close();
    },
  };
}
