import { startSandbox } from './sandbox';

const sandbox = await startSandbox();
console.log(`Porchlight's server is running on throwaway data, until Ctrl-C. In another terminal:

npm run -s contracts:verify -- --url ${sandbox.server.url} --state-url ${sandbox.stateUrl} --disposable`);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void sandbox.close());
