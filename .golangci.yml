version: "2"
run:
  build-tags: [conformance]
formatters:
  enable: [gofmt]
