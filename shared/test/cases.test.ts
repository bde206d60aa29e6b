import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ownCaseFiles, readCases } from './scenario/files.ts';
import { playCase } from './scenario/play.ts';

describe.each(ownCaseFiles().map((file) => [basename(file), file]))('%s', (_, file) => {
  test.each(readCases(file).map((written) => [written.name, written]))('%s', (_, written) => {
    expect(playCase(written)).toEqual([]);
    expect(playCase(written, { roundTrip: true })).toEqual([]);
  });
});
