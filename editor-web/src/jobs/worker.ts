import { expose } from 'comlink';
import { loadCore } from '#game/core';
import { JOBS, runnerOf } from './jobs.ts';

expose(runnerOf(JOBS, loadCore()));
