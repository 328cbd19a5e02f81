// Runs before the page's scripts. With cookies blocked, Firefox throws at any use of these three.

function refuse() {
  throw new DOMException("The operation is insecure.", "SecurityError");
}

for (const name of ["localStorage", "sessionStorage", "BroadcastChannel"]) {
  Object.defineProperty(window, name, { get: refuse });
}
