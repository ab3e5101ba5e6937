# docs/operations.md has the steps, including the Secret that these expect.
namespace: kcna
resources: [namespace.yaml, database.yaml, app.yaml]
images:
  - {name: kcna, newName: registry.example.org/kcna, newTag: 0.2.0}
