import { act, render, screen } from '@testing-library/svelte';
import { createRawSnippet } from 'svelte';
import { afterEach, expect, it } from 'vitest';
import { msg } from '../../../src/engine/message';
import Trans from '../../../src/kit/parts/Trans.svelte';
import { ENGLISH } from '../../../src/platform/language/languages';
import { translate } from '../../support/languages';

const link = createRawSnippet((text) => ({ render: () => `<a href="#/help">${text()}</a>` }));

afterEach(() => translate(ENGLISH, {}));

it('draws a tag as its element or its snippet, and adds no spaces', () => {
  const message = msg('Press <kbd>H</kbd>, or <link>read more</link>.');
  const { container } = render(Trans, { message, link });

  expect(screen.getByRole('link', { name: 'read more' })).toBeInTheDocument();
  expect(screen.getByText('H').localName).toBe('kbd');
  expect(container.textContent).toBe('Press H, or read more.');
});

it('shows a name as text, whatever it holds', () => {
  const values = { name: '<link>me</link>' };
  const { container } = render(Trans, { message: msg('<b>Sent</b> by {name}'), values, link });

  expect(screen.queryByRole('link')).toBeNull();
  expect(container.textContent).toBe('Sent by <link>me</link>');
});

it('follows a change of language, which may move the tags', async () => {
  const { container } = render(Trans, { message: msg('<b>Two</b> left') });

  const german = { code: 'de', name: 'Deutsch', dir: 'ltr' };
  await act(() => translate(german, { '<b>Two</b> left': 'Noch <b>zwei</b>' }));

  expect(container.textContent).toBe('Noch zwei');
  expect(screen.getByText('zwei').localName).toBe('b');
});
