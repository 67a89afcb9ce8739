import type { Logger } from 'pino';
import type { Reserve } from '../store/reserve';
import type { Store } from '../store/store';
import type { AuditEvents } from './events';
import type { AuditQueue } from './queue';
import type { Workers } from './workers';

/** What requests are served with. */
export interface Services {
  store: Store;
  reserve: Reserve;
  workers: Workers;
  queue: AuditQueue;
  events: AuditEvents;
  log: Logger;
}
