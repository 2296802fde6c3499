import { packageVersion } from '../package-files';
import { errorCode, reasonOf } from '../startup-error';

export interface DownloadLimits {
  megabytes: number;
  silentSeconds: number;
  totalSeconds: number;
}
export const DOWNLOAD_LIMITS: DownloadLimits = { megabytes: 100, silentSeconds: 60, totalSeconds: 20 * 60 };

const NETWORK_REASONS: Record<string, string> = {
  ENOTFOUND: 'its address was not found',
  EAI_AGAIN: 'its address could not be looked up',
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was cut',
  UND_ERR_SOCKET: 'the connection was cut',
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: 'the connection was cut',
};

function explain(error: unknown): unknown {
  if (!(error instanceof TypeError)) return error;
  // fetch's own message may quote the address, and with it a key.
  const reason = error.cause ? reasonOf(error.cause) : 'its address cannot be used';
  return new Error(NETWORK_REASONS[errorCode(error.cause)] ?? reason);
}

/** The body, unpacked. Throws, with the reason, unless all of it arrives. */
export async function* download(url: string, limits: DownloadLimits): AsyncGenerator<Uint8Array> {
  const controller = new AbortController();
  const giveUpAfter = (seconds: number, reason: string): NodeJS.Timeout =>
    setTimeout(() => controller.abort(new Error(`${reason} ${seconds} seconds`)), seconds * 1000);
  const silence = giveUpAfter(limits.silentSeconds, 'it sent nothing for');
  const deadline = giveUpAfter(limits.totalSeconds, 'it took over');
  try {
    const { status, headers, body } = await fetch(url, {
      signal: controller.signal,
      headers: { 'user-agent': `Porchlight/${packageVersion()}` },
    });
    if (status !== 200 || !body) throw new Error(`it answered with HTTP status ${status}`);
    let bytes = 0;
    let lastByte: number | undefined;
    for await (const chunk of body as unknown as AsyncIterable<Uint8Array>) {
      bytes += chunk.length;
      if (bytes > limits.megabytes * 1024 * 1024) throw new Error(`it is over ${limits.megabytes} MB`);
      lastByte = chunk.at(-1);
      yield chunk;
      silence.refresh();
    }
    // With neither header, a cut connection looks like the end, and only half a line gives it away.
    const marksItsEnd = headers.has('content-length') || headers.has('transfer-encoding');
    if (!marksItsEnd && lastByte !== undefined && lastByte > 0x20)
      throw new Error('it is cut short, in the middle of a line');
  } catch (error) {
    throw explain(error);
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    controller.abort();
  }
}
