import arms from '../../../hub/assets/shields.json';

/** Each seat's colour and shape. The shape alone is enough to tell players apart. */
export interface Arms {
  colour: string;
  /** A path on a grid of 24. */
  shape: string;
}

export const armsOf = (seat: number): Arms => arms[seat % arms.length] ?? { colour: '#fff', shape: '' };
