import { fireEvent, render, screen } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { createRawSnippet } from 'svelte';
import { expect, it, vi } from 'vitest';
import MissingPart from '../../../src/kit/downloads/MissingPart.svelte';
import Dialog from '../../../src/kit/parts/Dialog.svelte';
import Lazy from '../../../src/kit/parts/Lazy.svelte';
import Meter from '../../../src/kit/parts/Meter.svelte';

const children = createRawSnippet(() => ({ render: () => '<p>Inside</p>' }));

it('a dialog closes by its button, by Escape and by a press outside, but not inside', async () => {
  const onclose = vi.fn();
  render(Dialog, { title: 'Paused', onclose, children });
  const dialog = screen.getByRole('dialog', { name: 'Paused' });
  await userEvent.click(screen.getByText('Inside'));
  expect(onclose).not.toHaveBeenCalled();
  await userEvent.click(screen.getByRole('button', { name: 'Close' }));
  await fireEvent(dialog, new Event('cancel'));
  await userEvent.click(dialog);
  expect(onclose).toHaveBeenCalledTimes(3);
});

it('a dialog stays when a drag that began inside it ends outside', async () => {
  const onclose = vi.fn();
  render(Dialog, { title: 'Share', onclose, children });
  await userEvent.pointer([
    { keys: '[MouseLeft>]', target: screen.getByText('Inside') },
    { keys: '[/MouseLeft]', target: screen.getByRole('dialog') },
  ]);
  expect(onclose).not.toHaveBeenCalled();
});

it('a lazy part shows once it has loaded', async () => {
  render(Lazy, {
    props: {
      load: async () => ({ default: Meter }),
      props: { label: 'Health', value: 3, max: 4 },
    },
  });
  expect(await screen.findByRole('progressbar', { name: 'Health' })).toHaveAttribute(
    'aria-valuenow',
    '3',
  );
});

it('a lazy part that cannot load is reported with a retry, for as long as it is wanted', async () => {
  render(MissingPart);
  const load = () => Promise.reject(new Error('offline'));
  const { unmount } = render(Lazy, { props: { load, props: {} } });
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be downloaded');
  expect(screen.getByRole('button', { name: 'Try again' })).toBeInTheDocument();
  unmount();
  await vi.waitFor(() => expect(screen.queryByRole('alert')).toBeNull());
});
