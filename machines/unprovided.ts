import { fromCallback, fromPromise } from 'xstate';
import type { CallbackActorLogic, EventObject, PromiseActorLogic } from 'xstate';

/** The charts touch nothing outside. These give the types of the actors that do, for `provide`. */
export const unprovidedTask = <Output, Input>(): PromiseActorLogic<Output, Input> =>
  fromPromise<Output, Input>(({ self }) =>
    Promise.reject(new Error(`No ${self.id} was provided.`)),
  );

export const unprovidedListener = <
  Input = undefined,
  Received extends EventObject = EventObject,
>(): CallbackActorLogic<Received, Input> => fromCallback<Received, Input>(() => {});
