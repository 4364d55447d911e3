/** Reading a member that is not there is a fault, even where the extension would catch the error or take undefined. */
export const strict = (name, members, faults) =>
  new Proxy(members, {
    get(target, key) {
      // A promise looks for `then` on whatever it is resolved with.
      if (key in target || typeof key === 'symbol' || key === 'then') return target[key];
      const fault = new Error(`The simulated window has no ${name}.${key}.`);
      faults.push(fault);
      throw fault;
    },
  });
