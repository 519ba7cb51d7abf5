/** A grid from text such as `2 0/0 4`. */
export const grid = (text: string) => text.split('/').map((row) => row.split(' ').map(Number));

export const gridText = (rows: number[][]) => rows.map((row) => row.join(' ')).join('/');

export const SOLVED = '1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0';
