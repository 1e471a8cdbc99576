import type { Slip, Statement } from '../methods/rule.ts';
import { added, exact, fact, misplacedPoint, over, plusOrMinus, type SchoolMethod, whole, working } from './kit.ts';

/** Each stores the root, not the number under the sign. */
type RootMethod = SchoolMethod<[number]>;

function because(root: number): Statement {
  return fact(`√${root ** 2} = ${root}`, 'because', { product: `${root} × ${root}`, square: root ** 2 });
}

function halved(square: number): Slip {
  return { id: 'halvedForRoot', value: over(square, 2) };
}

/** A neighbour to start from, which is never the root itself. */
function neighbourOf(root: number): number {
  return root > 2 ? root - 1 : root + 1;
}

const poseSquareRoot: RootMethod['pose'] = ([root]) => whole(`√${root ** 2}`, root);
const poseCubeRoot: RootMethod['pose'] = ([root]) => whole(`∛${root ** 3}`, root);
const cubeRootSlips: RootMethod['slips'] = ([root]) => [{ id: 'thirdForRoot', value: over(root ** 3, 3) }];

const trySquares: RootMethod = {
  pose: poseSquareRoot,
  steps: ([root]) => {
    const near = neighbourOf(root);
    return [
      fact(`${near} × ${near} = ${near ** 2}`, near < root ? 'tooSmall' : 'tooBig'),
      fact(`${root} × ${root} = ${root ** 2}`, 'soTheRootIs', { root }),
    ];
  },
  slips: ([root]) => [halved(root ** 2)],
};

const tryCubes: RootMethod = {
  pose: poseCubeRoot,
  steps: ([root]) => {
    const cubed = (value: number): string => `${value} × ${value} × ${value} = ${value ** 3}`;
    const near = neighbourOf(root);
    return [fact(cubed(near), near < root ? 'tooSmall' : 'tooBig'), fact(cubed(root), 'soTheRootIs', { root })];
  },
  slips: cubeRootSlips,
};

/** A root, and a number to add, or to take away if it is negative. */
const rootThenAdd: SchoolMethod<[number, number]> = {
  pose: ([root, number]) => whole(`√${root ** 2} ${added(number)}`, root + number),
  steps: ([root, number]) => [because(root), fact(`${root} ${added(number)} = ${root + number}`)],
  slips: ([root, number]) => [
    { id: 'halvedForRoot', value: over(root ** 2, 2).add(number) },
    { id: 'rootLeftOut', value: root ** 2 + number },
  ],
};

/** Two roots. A negative second one is taken away. */
const eachRootFirst: SchoolMethod<[number, number]> = {
  pose: ([root, other]) => whole(`√${root ** 2} ${plusOrMinus(other)} √${other ** 2}`, root + other),
  steps: ([root, other]) => [
    because(root),
    because(Math.abs(other)),
    fact(`${root} ${added(other)} = ${root + other}`),
  ],
  slips: ([root, other]) => {
    const inside = root ** 2 + other * Math.abs(other);
    const joined: Slip[] = Number.isInteger(Math.sqrt(inside)) ? [{ id: 'rootsJoined', value: Math.sqrt(inside) }] : [];
    return [halved(inside), { id: 'rootLeftOut', value: inside }, ...joined];
  },
};

/** Two numbers whose squares add up to a square. A negative second one has its square taken away. */
const insideTheRootFirst: SchoolMethod<[number, number]> = {
  pose: ([side, other]) => whole(`√(${side}² ${added(other)}²)`, Math.sqrt(side ** 2 + other * Math.abs(other))),
  steps: ([side, other]) => {
    const inside = side ** 2 + other * Math.abs(other);
    return [`√(${side ** 2} ${added(other * Math.abs(other))})`, `√${inside}`, because(Math.sqrt(inside))];
  },
  slips: ([side, other]) => [
    { id: 'rootsSplit', value: side + other },
    { id: 'rootLeftOut', value: side ** 2 + other * Math.abs(other) },
  ],
};

/** The root is a multiple of ten. */
const splitOffHundred: RootMethod = {
  pose: poseSquareRoot,
  steps: ([root]) => [`√${root ** 2 / 100} × √100`, `${root / 10} × 10`, `${root}`],
  slips: ([root]) => [{ id: 'zerosKept', value: root * 10 }, halved(root ** 2)],
};

const squareEnding: RootMethod = {
  pose: poseSquareRoot,
  steps: ([root]) => {
    const ones = root % 10;
    const [tens, low] = [root - ones, Math.min(ones, 10 - ones)];
    return working(
      fact(`${tens}² = ${tens ** 2}`, 'tooSmall'),
      fact(`${tens + 10}² = ${(tens + 10) ** 2}`, 'tooBig'),
      ones === 5
        ? fact('5² = 25', 'onlyEnding', { ending: 5, root })
        : fact(`${low}² = ${low ** 2}`, 'twoEndings', {
            other: `${10 - low}² = ${(10 - low) ** 2}`,
            ending: low ** 2 % 10,
            low: tens + low,
            high: tens + 10 - low,
          }),
      ones !== 5 && fact(`${tens + 5}² = ${(tens + 5) ** 2}`, ones < 5 ? 'tooBigSo' : 'tooSmallSo', { root }),
    );
  },
  slips: ([root]) => [{ id: 'otherEnding', value: root + 10 - 2 * (root % 10) }, halved(root ** 2)],
};

const cubeEnding: RootMethod = {
  pose: poseCubeRoot,
  steps: ([root]) => {
    const ones = root % 10;
    const tens = root - ones;
    return [
      fact(`${tens}³ = ${tens ** 3}`, 'tooSmall'),
      fact(`${tens + 10}³ = ${(tens + 10) ** 3}`, 'tooBig'),
      fact(`${ones}³ = ${ones ** 3}`, 'onlyEnding', { ending: ones ** 3 % 10, root }),
    ];
  },
  slips: ([root]) => [...cubeRootSlips([root]), { id: 'endingCopied', value: root - (root % 10) + (root ** 3 % 10) }],
};

/** `√(18 × 8)`: the factor that both share, and the roots of what is left of each. */
const pairTheFactors: SchoolMethod<[number, number, number]> = {
  pose: ([shared, root, other]) => whole(`√(${shared * root ** 2} × ${shared * other ** 2})`, shared * root * other),
  steps: ([shared, root, other]) => [
    `√(${root ** 2} × ${shared} × ${shared} × ${other ** 2})`,
    `√${root ** 2} × √${shared ** 2} × √${other ** 2}`,
    `${root} × ${shared} × ${other}`,
    `${shared * root * other}`,
  ],
  slips: ([shared, root, other]) => [{ id: 'rootLeftOut', value: (shared * root * other) ** 2 }],
};

const rootTopAndBottom: SchoolMethod<[number, number]> = {
  pose: ([top, bottom]) => ({ text: `√(${top ** 2}/${bottom ** 2})`, form: 'fraction', value: over(top, bottom) }),
  steps: ([top, bottom]) => [`√${top ** 2}/√${bottom ** 2}`, `${top}/${bottom}`],
  slips: ([top, bottom]) => [{ id: 'onlyTopRooted', value: over(top, bottom ** 2) }],
};

/** The root in tenths. */
const rootOfHundredths: RootMethod = {
  pose: ([tenths]) => ({ text: `√${over(tenths ** 2, 100)}`, form: 'decimal', value: over(tenths, 10) }),
  steps: ([tenths]) => [`√(${tenths ** 2}/100)`, `√${tenths ** 2}/√100`, `${tenths}/10`, `${over(tenths, 10)}`],
  slips: ([tenths]) => [
    ...misplacedPoint(over(tenths, 10)),
    { id: 'halvedForRoot', value: exact(tenths ** 2).div(200) },
  ],
};

export const rootMethods = {
  trySquares,
  tryCubes,
  rootThenAdd,
  eachRootFirst,
  insideTheRootFirst,
  splitOffHundred,
  squareEnding,
  cubeEnding,
  pairTheFactors,
  rootTopAndBottom,
  rootOfHundredths,
};
