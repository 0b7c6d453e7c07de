/** The editor's geometry, without a browser. The hub judges what it makes. */
import { area, boxOf, between, rectangle } from '../../kiosk/src/floor-editor/geometry/shapes.ts';
import * as edits from '../../kiosk/src/floor-editor/geometry/edits.ts';
import { relabelled } from '../../kiosk/src/floor-editor/geometry/labels.ts';
import { expect, quick, test } from './setup.js';
import { seeded } from './seeded.js';

const points = (text) => text.split(' ').map((point) => point.split(',').map(Number));
const floorOf = (...outlines) => outlines.map(points).reduce(edits.drawn, edits.bare);
const areas = (layout) => edits.shapesOf(layout).map(area);
const square = floorOf('0,0 300,0 300,300 0,300');

test('a split may bend, cross a bay twice, run through corners or stop short', quick(), () => {
  const bay = floorOf('0,0 100,0 100,200 200,200 200,0 300,0 300,300 0,300');
  expect(areas(edits.split(bay, points('-50,100 350,100')))).toEqual([50_000, 10_000, 10_000]);
  expect(areas(edits.split(square, points('100,0 100,100 0,100')))).toEqual([80_000, 10_000]);
  expect(areas(edits.split(square, points('100,0 100,100 200,100 200,0')))).toEqual([80_000, 10_000]);
  expect(areas(edits.split(square, points('0,0 300,300')))).toEqual([45_000, 45_000]);
  expect(areas(edits.split(square, points('100,120 100,180')))).toEqual([60_000, 30_000]);
  expect(() => edits.split(square, points('0,0 300,0'))).toThrow('divides no territory');
});

test('a drawn territory takes only free ground, and nothing may be surrounded', quick(), () => {
  expect(areas(edits.drawn(square, rectangle([200, 0], [400, 300])))).toEqual([90_000, 30_000]);
  expect(() => edits.drawn(square, rectangle([50, 50], [150, 150]))).toThrow('taken');
  expect(() => edits.drawn(square, rectangle([-99, -99], [400, 400]))).toThrow('surround');
  const corners = edits.drawn(square, rectangle([300, 300], [400, 400]));
  expect(() => edits.merged(corners, ...corners.territories)).toThrow('do not share a side');
});

test('overridden borders follow a split, a relabelling, a merge and an erasure', quick(), () => {
  const pair = floorOf('0,0 100,0 100,200 0,200', '100,0 200,0 200,200 100,200');
  const four = relabelled(edits.split({ ...pair, parted: [['a1', 'a2']] }, points('0,100 200,100')));
  expect(four.parted.map(String).sort()).toEqual(['a1,a2', 'b1,b2']);
  const [a1, a2, b1] = four.territories;
  expect(edits.merged(four, a1, a2).parted.map(String)).toEqual(['b1,b2']);
  expect(edits.merged(four, a1, b1).parted.map(String).sort()).toEqual(['a1,a2', 'a1,b2']);
  expect(edits.erased(four, 'b2').parted.map(String)).toEqual(['a1,a2']);
});

test('slanting splits and merges, one on another, leave no gap and no overlap', quick(), async ({ hub }) => {
  for (let seed = 1; seed <= 8; seed++) {
    const below = seeded(seed);
    let layout = floorOf('0,0 900,20 870,700 30,660');
    const whole = areas(layout)[0];
    for (let round = 0; round < 5; round++) {
      layout = edits.split(layout, points(`-9,${50 + below(600)} 999,${50 + below(600)}`));
      layout = edits.split(layout, points(`${50 + below(800)},-9 ${50 + below(800)},777`));
      const first = layout.territories[below(layout.territories.length)];
      const isBeside = ({ shape }) => between(first.shape, shape).some((edge) => boxOf(edge).width > 20);
      const second = layout.territories.find((plot) => plot !== first && isBeside(plot));
      if (second) layout = edits.merged(layout, first, second);
    }
    const { warnings } = await hub.api('/plan/review?ruleset=mornington', layout);
    const cramped = warnings.find(({ code }) => code === 'cramped')?.territories ?? [];
    const isExcused = ({ code, territories }) =>
      ['cramped', 'unreachable'].includes(code) && territories.every((id) => cramped.includes(id));
    expect(
      warnings.filter((warning) => !isExcused(warning)),
      `seed ${seed}`,
    ).toEqual([]);
    expect(areas(layout).reduce((a, b) => a + b) / whole, `seed ${seed}`).toBeCloseTo(1, 2);
  }
});
