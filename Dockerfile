FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN mkdir /packed && npm pack --pack-destination /packed

FROM node:20-bookworm-slim
COPY --from=build /packed /packed
RUN npm install --global /packed/*.tgz && npm cache clean --force && install -d -o node -g node /data
USER node
ENV HOST=0.0.0.0 PORT=4747 SETPIECE_DATA=/data
VOLUME /data
EXPOSE 4747
CMD ["setpiece"]
