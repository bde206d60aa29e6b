packages: [shared, server, client, bench]
engineStrict: true
strictPeerDependencies: true
saveExact: true
onlyBuiltDependencies: [esbuild]
overrides:
  # Later releases ask for Node 22.
  light-my-request: 6.6.0
  knip>strip-json-comments: 5.0.3
