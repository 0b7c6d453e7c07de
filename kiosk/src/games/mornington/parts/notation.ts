/** Such as "2d6 + d20". */
export function notation(dice: number[]): string {
  const handful = (sides: number): string => {
    const count = dice.filter((die) => die === sides).length;
    return `${count > 1 ? count : ''}d${sides}`;
  };
  return [...new Set(dice)].map(handful).join(' + ');
}
