import { syncGenerated } from './generate/sync';

const { ok, message } = await syncGenerated('.', process.argv.includes('--check') ? 'check' : 'write');
(ok ? console.log : console.error)(message);
process.exitCode = ok ? 0 : 1;
