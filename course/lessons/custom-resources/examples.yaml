define:
  files:
    crd.yaml: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: databases.example.com
      spec:
        group: example.com
        scope: Namespaced
        names: {kind: Database, plural: databases, shortNames: [db]}
        versions:
          - name: v1
            served: true
            storage: true
            schema:
              openAPIV3Schema:
                type: object
                properties:
                  spec:
                    type: object
                    properties:
                      engine: {type: string}
                      replicas: {type: integer, minimum: 1, maximum: 5}
  run: |
    kubectl apply -f crd.yaml
    kubectl wait --for=condition=Established crd/databases.example.com
    kubectl api-resources --api-group=example.com
  shows: databases db example.com/v1 true Database

create:
  files:
    orders.yaml: |
      apiVersion: example.com/v1
      kind: Database
      metadata:
        name: orders
      spec:
        engine: postgresql
        replicas: 3
  run: |
    kubectl apply -f orders.yaml
    sleep 60
    kubectl get databases
    kubectl get pods
  shows: [orders 60s, No resources found]

invalid:
  run: kubectl patch database orders --type=merge -p '{"spec":{"replicas":9}}'
  fails: should be less than or equal to 5

remove:
  run: |
    kubectl delete -f crd.yaml
    kubectl apply -f crd.yaml
    sleep 5
    kubectl get databases
  shows: No resources found
