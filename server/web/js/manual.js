// Puts the service's address into the calls on /docs. Behind a proxy, only the browser knows it.
const address = new URL('.', location.href).href.slice(0, -1);
for (const place of document.querySelectorAll('.address'))
  place.textContent = `'${address.replaceAll("'", '%27')}'`;

export {};
