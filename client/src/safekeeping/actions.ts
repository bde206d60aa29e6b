import { HOSTING_LIMITS, type Id } from '@setpiece/shared';
import { request, routeOf } from '../connection/http.ts';
import { confirm, notify } from '../ui/index.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const when = (iso: string): string => WHEN.format(new Date(iso));

/** Gives the answer, or nothing once the refusal has been shown. */
export async function post<Body>(path: string): Promise<Body | undefined> {
  const answer = await request<Body>(path, { body: {} });
  if (answer.is === 'ok') return answer.body;
  notify(answer.error);
}

/** Asks first. True once it is deleted. */
export async function deleteCampaign(id: Id, name: string): Promise<boolean> {
  const text = `Everyone is sent away from its table. You can bring it back for ${HOSTING_LIMITS.daysAfterDeleting} days, and then it is gone for good.`;
  return (await confirm({ title: `Delete ${name}?`, text, yes: 'Delete it' })) && !!(await post(routeOf(id, 'delete')));
}

export const bringBack = async (id: Id): Promise<boolean> => !!(await post(routeOf(id, 'undelete')));
