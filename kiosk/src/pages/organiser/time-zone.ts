import { request } from '../../api/request';

/** The organiser's device is in the hall, and knows its time zone. If this fails, the hub keeps the zone that it has. */
export function giveTimeZone(token: string): void {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  request('/hub/clock', { token, method: 'PUT', body: { zone } }).catch(() => undefined);
}
