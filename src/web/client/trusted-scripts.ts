// The content security policy lets a worker start only from an address that a policy has vouched for.

declare global {
  /** Absent in a browser that does not enforce it. What a policy gives may stand wherever its string could. */
  var trustedTypes: { createPolicy(name: string, rules: ScriptPolicy): ScriptPolicy } | undefined;
}

interface ScriptPolicy {
  createScriptURL(address: string): string;
}

const ownScripts: ScriptPolicy = {
  createScriptURL(address) {
    if (new URL(address, location.href).origin !== location.origin)
      throw new TypeError(`${address} is not one of this page's scripts.`);
    return address;
  },
};

const policy = globalThis.trustedTypes?.createPolicy("own-scripts", ownScripts) ?? ownScripts;

export const trustedScript = (address: string): string => policy.createScriptURL(address);
