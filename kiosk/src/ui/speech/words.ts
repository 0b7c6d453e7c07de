export const NO_MODEL =
  'The hub has no speech model yet. The organiser can get it under Checks, or with “adjudicator model fetch”.';
