category: concept
lesson: labels-and-selectors

labels:
  purpose: {en: Is for, ja: 用途}
  selectable: {en: Found by selectors, ja: セレクターでの選択}
  value: {en: Value, ja: 値}

cards:
  label:
    name: {en: Label, ja: ラベル}
    summary:
      en: A key and a value on an object, such as `app=web`, by which people and controllers select it.
      ja: "`app=web`のようにオブジェクトに付けるキーと値の組です。利用者やコントローラーは、これでオブジェクトを選びます。"
    aliases: [labels]
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/
    facts:
      purpose: {en: Identifying and grouping, ja: 識別とグループ分け}
      selectable: {en: "Yes", ja: できる}
      value: {en: "Up to 63 letters, digits, `-`, `_` and `.`", ja: 英数字と`-`、`_`、`.`で63文字まで}

  selector:
    name: {en: Selector, ja: セレクター}
    summary:
      en: A set of requirements on labels. It matches each object that meets all of them, whatever other labels the object has.
      ja: ラベルについての条件の集まりです。すべての条件を満たすオブジェクトに一致し、それ以外のラベルは影響しません。
    aliases: [label selector, matchLabels, matchExpressions, ラベルセレクター]
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/#label-selectors

  annotation:
    name: {en: Annotation, ja: アノテーション}
    summary:
      en: A key and a value that record information about an object for people or tools. Unlike a label, it cannot be selected by.
      ja: 人やツールのための情報をオブジェクトに記録する、キーと値の組です。ラベルと違い、セレクターでは選べません。
    aliases: [annotations]
    source: https://kubernetes.io/docs/concepts/overview/working-with-objects/annotations/
    facts:
      purpose: {en: "Notes, and settings for tools", ja: メモやツールの設定}
      selectable: {en: "No", ja: できない}
      value: {en: "Any text, up to 256 KiB in all", ja: 任意の文字列(合計256KiBまで)}
