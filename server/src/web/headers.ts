import type { FastifyHelmetOptions } from '@fastify/helmet';

/** For files that are named after their content. */
export const CACHE_FOR_GOOD = 'max-age=31536000, immutable';

/** Helmet's defaults, less those that break or complain over plain http on a home network. */
export const SECURITY_HEADERS: FastifyHelmetOptions = {
  contentSecurityPolicy: { directives: { upgradeInsecureRequests: null, imgSrc: ["'self'", 'data:', 'blob:'] } },
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // Whether a whole domain is https for good is for the proxy's owner to say.
  strictTransportSecurity: false,
  // Under `no-referrer` a browser may send `Origin: null` from our own page.
  referrerPolicy: { policy: 'same-origin' },
};
