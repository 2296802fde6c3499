import type { Intent } from '@/domain/intents';
import type { SafeStorage } from '@/lib/storage';
import { ProfileLane } from './profile-lane';
import type { Change, ProfileStore, SaveState } from './types';
import { restoreUnsent, storeUnsent } from './unsent-changes';

const SAVED_NOTICE_MS = 4000;

export interface SaveQueueOptions {
  store: ProfileStore;
  storage: SafeStorage;
  /** A value that changes with each sign-in. */
  currentSignIn: () => string;
}

/** Holds every change from the tap until the server has it, or the parent has been told that it has not. */
export class SaveQueue {
  private state: SaveState;
  private signIn: string;
  private savedTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly lanes = new Map<number, ProfileLane>();
  private readonly listeners = new Set<() => void>();

  constructor(private readonly options: SaveQueueOptions) {
    this.signIn = options.currentSignIn();
    const unsent = restoreUnsent(options.storage, this.signIn, Date.now());
    this.state = { ...unsent, failures: new Map(), refused: [], justSaved: false };
  }

  readonly getState = (): SaveState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Shows the change at once, and sends it after a second of quiet. */
  add(profileId: number, intent: Intent): void {
    this.enqueue([{ profileId, intent, madeAt: Date.now() }]);
    this.lane(profileId).flushWhenQuiet();
  }

  /** Shows and sends the change at once. Resolves to whether it was stored. */
  async addNow(profileId: number, intent: Intent): Promise<boolean> {
    const change = { profileId, intent, madeAt: Date.now() };
    this.enqueue([change]);
    await this.lane(profileId).flush();
    const { pending, offered, refused } = this.state;
    return ![...pending, ...offered, ...refused.map((each) => each.change)].includes(change);
  }

  async flush(): Promise<void> {
    this.update({ failures: new Map() });
    await Promise.all(this.busyLanes().map((lane) => lane.flush()));
  }

  retry(): Promise<void> {
    const again = this.state.refused.map(({ change }) => change);
    this.update({ pending: [...again, ...this.state.pending], refused: [] });
    return this.flush();
  }

  /** Drops what could not be saved. */
  discard(): void {
    const pending = this.state.pending.filter(({ profileId }) => !this.state.failures.has(profileId));
    this.update({ pending, failures: new Map(), refused: [], justSaved: false });
    // A write whose answer was lost may have been stored all the same.
    this.options.store.refresh();
  }

  /** The profile was deleted, and its changes with it. */
  forget(profileId: number): void {
    const isOther = (change: Change): boolean => change.profileId !== profileId;
    const { pending, offered, refused, failures } = this.state;
    this.update({
      pending: pending.filter(isOther),
      offered: offered.filter(isOther),
      refused: refused.filter(({ change }) => isOther(change)),
      failures: new Map([...failures].filter(([id]) => id !== profileId)),
    });
  }

  acceptOffered(): Promise<void> {
    const accepted = this.state.offered.map((change) => ({ ...change, madeAt: Date.now() }));
    this.update({ offered: [] });
    this.enqueue(accepted);
    return this.flush();
  }

  discardOffered(): void {
    this.update({ offered: [] });
  }

  /** The session has ended, and the next one may be another account's. */
  holdBack(): void {
    const { offered, pending } = this.state;
    this.update({ offered: [...offered, ...pending], pending: [], failures: new Map(), justSaved: false });
  }

  /** Holds the pending changes back if another tab has signed in since they were made. */
  checkSignIn(): void {
    const signIn = this.options.currentSignIn();
    if (signIn === this.signIn) return;
    this.signIn = signIn;
    this.holdBack();
  }

  /** Whether closing the page now would lose a change. */
  get isAtRisk(): boolean {
    return this.state.failures.size > 0 || this.busyLanes().some((lane) => !lane.fitsKeepalive);
  }

  sendBeforeClosing(): void {
    for (const lane of this.busyLanes()) lane.sendWithoutReading();
  }

  private enqueue(changes: Change[]): void {
    // The next flush takes the profile's stuck changes along, so they are being saved again.
    const failures = new Map(this.state.failures);
    for (const { profileId } of changes) failures.delete(profileId);
    this.update({ pending: [...this.state.pending, ...changes], failures, justSaved: false });
  }

  private settle(changes: Change[], errorOf: (change: Change) => unknown): void {
    if (changes.length === 0) return;
    const refused = changes
      .map((change) => ({ change, error: errorOf(change) }))
      .filter(({ error }) => error);
    const pending = this.state.pending.filter((change) => !changes.includes(change));
    const failures = [...this.state.failures].filter(([id]) => id !== changes[0]?.profileId);
    this.update({
      pending,
      failures: new Map(failures),
      refused: [...this.state.refused, ...refused],
      justSaved: refused.length === 0,
    });
    clearTimeout(this.savedTimer);
    this.savedTimer = setTimeout(() => this.update({ justSaved: false }), SAVED_NOTICE_MS);
  }

  private pendingOf(profileId: number): Change[] {
    this.checkSignIn();
    return this.state.pending.filter((change) => change.profileId === profileId);
  }

  private busyLanes(): ProfileLane[] {
    return [...new Set(this.state.pending.map(({ profileId }) => profileId))].map((id) => this.lane(id));
  }

  private lane(profileId: number): ProfileLane {
    const lane =
      this.lanes.get(profileId) ??
      new ProfileLane(profileId, this.options.store, {
        pending: () => this.pendingOf(profileId),
        settled: (changes, errorOf) => this.settle(changes, errorOf),
        failed: (error) => {
          if (this.pendingOf(profileId).length === 0) return;
          this.update({ failures: new Map(this.state.failures).set(profileId, error) });
        },
      });
    this.lanes.set(profileId, lane);
    return lane;
  }

  private update(changes: Partial<SaveState>): void {
    this.state = { ...this.state, ...changes };
    if (changes.pending ?? changes.offered) storeUnsent(this.options.storage, this.signIn, this.state);
    for (const listener of this.listeners) listener();
  }
}
