// @grafana/data reads these few things of a browser while it loads.
globalThis.window = globalThis;
globalThis.localStorage = { getItem: () => null };
globalThis.navigator ??= { language: 'en-US', languages: ['en-US'], userAgent: '' };

// Its translation library greets on standard output, where the answer goes.
console.info = () => {};
