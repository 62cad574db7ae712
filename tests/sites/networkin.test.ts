import { expect, test } from '@playwright/test';
import { networkin } from '../../sites/networkin/index.ts';
import { openApi } from '../support/site-api.ts';

test('networkin finds jobs by workplace, and people by skill or school', async () => {
  const { state, send } = openApi(networkin);
  const others = state.members.slice(1);
  expect((await send('GET /jobs?q=remote')).total).toBe(
    state.jobs.filter(({ workplace }) => workplace === 'Remote').length,
  );
  expect((await send('GET /people?q=Roadmapping')).total).toBe(
    others.filter(({ skills }) => skills.includes('Roadmapping')).length,
  );
  expect((await send('GET /people?q=Aldermere')).total).toBe(
    others.filter(({ school }) => /Aldermere/.test(school)).length,
  );
});

test('networkin counts the user among the applicants, until they withdraw', async () => {
  const { state, send } = openApi(networkin);
  const { id, applicants } = state.jobs.find(({ closed }) => !closed);
  const answers = { years: '4', authorized: 'Yes', sponsorship: 'No', notice: '2 weeks' };
  await send(`POST /jobs/${id}/application`, {
    email: 'a@b.example',
    phone: '4155550142',
    resumeId: 'resume-1',
    answers,
  });
  expect((await send(`GET /jobs/${id}`)).applicants).toBe(applicants + 1);
  await send(`DELETE /jobs/${id}/application`);
  expect((await send(`GET /jobs/${id}`)).applicants).toBe(applicants);
});

test('networkin tells that a former connection cannot be written to', async () => {
  const { state, send } = openApi(networkin);
  const [{ memberId }] = state.messages;
  expect((await send(`GET /threads/${memberId}`)).isConnected).toBe(true);
  await send(`DELETE /people/${memberId}/connection`);
  expect((await send(`GET /threads/${memberId}`)).isConnected).toBe(false);
});

test('networkin finds its talent partners as recruiters', async () => {
  const { send } = openApi(networkin);
  const { items } = await send('GET /people?q=recruiters');
  expect(items.length).toBeGreaterThan(0);
  expect(items).toEqual((await send('GET /people?q=talent partner')).items);
});
