import type { ScreenView } from '../api/generated';

/** What a big screen can be set to show, as the organiser reads it. */
export const views: Record<ScreenView, string> = {
  show: 'The whole show',
  floor: 'The floor or board only',
  race: 'The race',
  rules: 'The rules or poems',
  premises: 'The premises',
  prophets: 'The best prophets',
  primer: 'What am I watching?',
};

export function viewAsked(): ScreenView {
  const asked = new URLSearchParams(location.search).get('view') ?? '';
  return Object.hasOwn(views, asked) ? (asked as ScreenView) : 'show';
}
