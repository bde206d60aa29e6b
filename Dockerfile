FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN mkdir /packed && npm pack --pack-destination /packed

FROM node:20-bookworm-slim
COPY --from=build /packed /packed
RUN npm install --global /packed/*.tgz && npm cache clean --force && install -d -o node -g node /data
USER node
WORKDIR /data
ENV HOST=0.0.0.0 PORT=4747 SETPIECE_DATA=/data
VOLUME /data
EXPOSE 4747
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://localhost:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["setpiece"]
