import { isTransient, statusOf } from '@/api/api-error';
import type { ProfileRead } from '@/api/calls';
import { IntentError } from '@/domain/intent-error';
import { replay } from '@/domain/intents';
import type { SettingsPatch } from '@/generated/types';
import type { Change, ProfileStore } from './types';
import { writeChanges } from './write-changes';

const QUIET_MS = 1000;
/** Browsers drop a keepalive request over 64 KiB. */
const KEEPALIVE_BYTES = 60_000;

export interface LaneOwner {
  /** The profile's changes that may be sent now. */
  pending: () => Change[];
  settled: (changes: Change[], errorOf: (change: Change) => unknown) => void;
  failed: (error: unknown) => void;
}

/** The server understood, and will say the same again. */
function isRefusal(error: unknown): boolean {
  const status = statusOf(error);
  return status !== undefined && !isTransient(error) && ![401, 403, 408, 412].includes(status);
}

/** Sends one profile's changes, one flush at a time. */
export class ProfileLane {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running: Promise<void> | undefined;
  private isDue = false;
  private hasWriteUnderWay = false;
  /** The freshest read that pending changes can be built on when there is no time for another. */
  private lastRead: ProfileRead | undefined;

  constructor(
    private readonly profileId: number,
    private readonly store: ProfileStore,
    private readonly owner: LaneOwner,
  ) {}

  flushWhenQuiet(): void {
    if (this.timer === undefined && !this.running) this.readAhead();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), QUIET_MS);
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.isDue = true;
    this.running ??= this.run().finally(() => {
      this.running = undefined;
      if (this.isDue) return this.flush();
    });
    return this.running;
  }

  get fitsKeepalive(): boolean {
    return new Blob([JSON.stringify(this.closingPatch())]).size <= KEEPALIVE_BYTES;
  }

  /** The page is closing. The changes stay pending: if it is a reload, they are replayed and confirmed. */
  sendWithoutReading(): void {
    const patch = this.closingPatch();
    if (Object.keys(patch).length === 0) return;
    // A write under way may already have outdated the ETag.
    const ifMatch = this.hasWriteUnderWay ? undefined : this.lastRead?.etag;
    this.store.write(this.profileId, patch, { ifMatch, keepalive: this.fitsKeepalive }).catch(() => {});
  }

  /** Every touched field, not just the changed ones: a write under way may be about to change it. */
  private closingPatch(): SettingsPatch {
    const base = this.lastRead?.profile ?? this.store.cached(this.profileId);
    const intents = this.owner.pending().map(({ intent }) => intent);
    return base ? replay(base, intents).touched : {};
  }

  /** Uses the quiet second, so that closing the page in it does not write over another parent's edit. */
  private readAhead(): void {
    this.lastRead = undefined;
    this.store.read(this.profileId).then(
      (read) => {
        if (this.timer !== undefined && !this.running) this.lastRead = read;
      },
      () => {},
    );
  }

  private async run(): Promise<void> {
    this.isDue = false;
    try {
      await this.send(this.owner.pending());
    } catch (error) {
      this.owner.failed(error);
    }
  }

  private async send(changes: Change[]): Promise<void> {
    if (changes.length === 0) return;
    try {
      const { profile, rejected } = await writeChanges(this.store, this.profileId, (read) => {
        this.lastRead = read;
        this.hasWriteUnderWay = true;
        // While the read was under way, changes may have been discarded or held back.
        changes = this.owner.pending().filter((change) => changes.includes(change));
        return changes.map(({ intent }) => intent);
      });
      this.store.cache(profile);
      this.owner.settled(changes, ({ intent }) => rejected.get(intent));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (statusOf(error) === 404) this.owner.settled(changes, () => new IntentError('unknown-profile'));
      else if (changes.length === 1) this.owner.settled(changes, () => error);
      // The answer does not say which change is at fault.
      else for (const change of changes) await this.send([change]);
    } finally {
      this.lastRead = undefined;
      this.hasWriteUnderWay = false;
    }
  }
}
