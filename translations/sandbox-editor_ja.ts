<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>--help を参照してください。</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;; it must be %3</source>
        <translation>--%1 に「%2」は指定できません。有効な値: %3</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 は必須です。</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 から %2 までの数値</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 から %2 までの整数</translation>
    </message>
    <message>
        <source>MIN:MAX, from %1 to %2</source>
        <translation>MIN:MAX（%1 から %2 まで）</translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT, each from 1 to %1</source>
        <translation>幅x高さ（それぞれ 1 から %1 まで）</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>Only one file can be given, but there are &quot;%1&quot; and &quot;%2&quot;.</source>
        <translation>指定できるファイルは 1 つだけですが、「%1」と「%2」が指定されています。</translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation>ファイルが指定されていません。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>%1 can be given only once, but there are &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>%1 は 1 回しか指定できませんが、「%2」と「%3」があります。</translation>
    </message>
    <message>
        <source>The unit of FILE&apos;s lengths: m, cm, mm or in.</source>
        <translation>FILE の長さの単位: m、cm、mm、in のいずれか。</translation>
    </message>
    <message>
        <source>The axis that is up in FILE: y or z.</source>
        <translation>FILE で上を向く軸: y または z。</translation>
    </message>
    <message>
        <source>It is read in metres, and everything in it is huge. If that is wrong, try --units %1.</source>
        <translation>メートル単位で読み込むと、すべてが巨大になります。正しくない場合は --units %1 を試してください。</translation>
    </message>
    <message>
        <source>It is read with Y up, and its floor stands on edge. If that is wrong, try --up z.</source>
        <translation>Y を上として読み込むと、床が垂直になります。正しくない場合は --up z を試してください。</translation>
    </message>
</context>
<context>
    <name>ArrangeCommands</name>
    <message>
        <source>Fell out of the world, and stayed in place: %1.</source>
        <translation>ワールドの外に落ちたため、元の位置のままです: %1。</translation>
    </message>
    <message>
        <source>Never came to rest: %1.</source>
        <translation>静止しませんでした: %1。</translation>
    </message>
    <message>
        <source>Did not fit, and came to rest elsewhere: %1.</source>
        <translation>収まらず、別の場所で静止しました: %1。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Nothing needed to change.</source>
        <translation>変更の必要はありませんでした。</translation>
    </message>
    <message>
        <source>Select an object that is not locked, and then drop it.</source>
        <translation>ロックされていないオブジェクトを選択してから落下させてください。</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>%1 を落下</translation>
    </message>
    <message>
        <source>Settle all</source>
        <translation>すべて安定させる</translation>
    </message>
    <message>
        <source>Scatter over %1</source>
        <translation>%1 に散布</translation>
    </message>
    <message>
        <source>Write physics</source>
        <translation>物理設定を書き込み</translation>
    </message>
    <message>
        <source>The scene now holds its colliders, masses and materials. Save to write them to the file.</source>
        <translation>コライダー、質量、マテリアルをシーンに設定しました。保存するとファイルに書き込まれます。</translation>
    </message>
    <message>
        <source>Change physics</source>
        <translation>物理設定を変更</translation>
    </message>
    <message>
        <source>Too deep in the scenery to be freed, and left in place: %1.</source>
        <translation>背景に深く埋まっていて取り出せないため、元の位置のままです: %1。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Arrange glTF scenes by hand, with real physics.</source>
        <translation>本物の物理演算を使って、glTF シーンを手作業で配置します。</translation>
    </message>
    <message>
        <source>Subcommands, each with its own --help:</source>
        <translation>サブコマンド（それぞれに --help があります）:</translation>
    </message>
    <message>
        <source>The scene to open. Without one, the last workspace comes back.</source>
        <translation>開くシーン。省略すると前回のワークスペースを復元します。</translation>
    </message>
    <message>
        <source>Start in this mode: flight, walk, move or grab.</source>
        <translation>起動時のモード: flight、walk、move、grab のいずれか。</translation>
    </message>
    <message>
        <source>Keep settings in this file, and recovery files beside it.</source>
        <translation>設定をこのファイルに保存し、復元用ファイルを同じ場所に置きます。</translation>
    </message>
    <message>
        <source>Size the window so that the 3D view has this many logical pixels.</source>
        <translation>3D ビューがこの論理ピクセル数になるようにウィンドウのサイズを設定します。</translation>
    </message>
    <message>
        <source>Write one line of JSON for each frame.</source>
        <translation>フレームごとに JSON を 1 行書き出します。</translation>
    </message>
    <message>
        <source>The graphics API to draw with.</source>
        <translation>描画に使うグラフィックス API。</translation>
    </message>
    <message>
        <source>fell out of the world, and stayed in place: %1</source>
        <translation>ワールドの外に落ちたため、元の位置のままです: %1</translation>
    </message>
    <message>
        <source>never came to rest: %1</source>
        <translation>静止しませんでした: %1</translation>
    </message>
    <message>
        <source>did not fit, and came to rest elsewhere: %1</source>
        <translation>収まらず、別の場所で静止しました: %1</translation>
    </message>
    <message>
        <source>several nodes are named &quot;%1&quot;, such as %2 and %3; give one&apos;s number instead</source>
        <translation>「%1」という名前のノードが複数あります（%2、%3 など）。代わりに番号を指定してください</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>シミュレーション中</translation>
    </message>
    <message>
        <source>no node&apos;s name matches &quot;%1&quot;</source>
        <translation>「%1」に一致する名前のノードがありません</translation>
    </message>
    <message>
        <source>Settling</source>
        <translation>安定化中</translation>
    </message>
    <message>
        <source>no node is named &quot;%1&quot;</source>
        <translation>「%1」という名前のノードがありません</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>散布中</translation>
    </message>
    <message>
        <source>the name must end in an image format&apos;s suffix, such as .png</source>
        <translation>名前の末尾は .png などの画像形式の拡張子にしてください</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>チェック中</translation>
    </message>
    <message>
        <source>%1 (node %2)</source>
        <translation>%1（ノード %2）</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>The .gltf or .glb file to write.</source>
        <translation>書き出す .gltf または .glb ファイル。</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>結果を JSON で出力します。</translation>
    </message>
    <message>
        <source>Also print the final poses as JSON.</source>
        <translation>最終的なポーズも JSON で出力します。</translation>
    </message>
    <message>
        <source>Store the editor&apos;s colliders, masses and materials in the file.</source>
        <translation>エディターのコライダー、質量、マテリアルをファイルに保存します。</translation>
    </message>
    <message>
        <source>Describe a scene.</source>
        <translation>シーンの概要を表示します。</translation>
    </message>
    <message>
        <source>Write a scene as .gltf or .glb, with its side files.</source>
        <translation>シーンを付属ファイルとともに .gltf または .glb で書き出します。</translation>
    </message>
    <message>
        <source>Draw a scene into an image.</source>
        <translation>シーンを画像にレンダリングします。</translation>
    </message>
    <message>
        <source>The image to write.</source>
        <translation>書き出す画像。</translation>
    </message>
    <message>
        <source>The image&apos;s size in pixels.</source>
        <translation>画像のサイズ（ピクセル）。</translation>
    </message>
    <message>
        <source>Run the file&apos;s own physics, and write the poses at the end.</source>
        <translation>ファイル自体の物理設定でシミュレーションし、終了時のポーズを書き出します。</translation>
    </message>
    <message>
        <source>How long to simulate.</source>
        <translation>シミュレーションする時間。</translation>
    </message>
    <message>
        <source>Let props fall until all is at rest.</source>
        <translation>すべてが静止するまでプロップを落下させます。</translation>
    </message>
    <message>
        <source>Drop only the nodes whose names match. May be repeated.</source>
        <translation>名前が一致するノードだけを落下させます。複数回指定できます。</translation>
    </message>
    <message>
        <source>Spread copies of props over a surface or into a container.</source>
        <translation>プロップのコピーを面の上や容器の中に散布します。</translation>
    </message>
    <message>
        <source>A model file, a node&apos;s name, or builtin:NAME. May be repeated.</source>
        <translation>モデルファイル、ノード名、または builtin:NAME。複数回指定できます。</translation>
    </message>
    <message>
        <source>How many copies in all.</source>
        <translation>コピーの総数。</translation>
    </message>
    <message>
        <source>The name of the node to scatter over.</source>
        <translation>散布先のノードの名前。</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>同じシードからは同じ結果が得られます。</translation>
    </message>
    <message>
        <source>The length of each copy&apos;s longest side.</source>
        <translation>各コピーの最長辺の長さ。</translation>
    </message>
    <message>
        <source>The range of a random factor on each copy&apos;s size.</source>
        <translation>各コピーのサイズに掛けるランダムな倍率の範囲。</translation>
    </message>
    <message>
        <source>How far each copy may start turned, either way.</source>
        <translation>各コピーの初期回転の上限（左右両方向）。</translation>
    </message>
    <message>
        <source>How far each copy may start tilted.</source>
        <translation>各コピーの初期の傾きの上限。</translation>
    </message>
    <message>
        <source>Write this many scenes, with seeds counting up. Each seed replaces {} in OUT.</source>
        <translation>シードを 1 ずつ増やしながら、この数のシーンを書き出します。OUT の {} は各シードに置き換わります。</translation>
    </message>
    <message>
        <source>List floating, sunk, overlapping, unstable and out-of-world props.</source>
        <translation>浮いている、めり込んでいる、重なっている、不安定、またはワールド外のプロップを一覧表示します。</translation>
    </message>
    <message>
        <source>A .gltf or .glb scene.</source>
        <translation>.gltf または .glb のシーン。</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all of them.</source>
        <translation>使用するコアの数。既定ではすべてです。</translation>
    </message>
    <message>
        <source>is too deep in the scenery to be freed, and stayed in place: %1</source>
        <translation>背景に深く埋まっていて取り出せないため、元の位置のままです: %1</translation>
    </message>
    <message>
        <source>Props checked: %1</source>
        <translation>チェックしたプロップ: %1</translation>
    </message>
    <message>
        <source>A panorama to light the scene with, in place of the sky and the sun.</source>
        <translation>空と太陽の代わりにシーンを照らすパノラマ。</translation>
    </message>
    <message>
        <source>How much brighter to draw it. Each stop doubles the light.</source>
        <translation>どれだけ明るく描くか。1 段ごとに光が 2 倍になります。</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>&quot;%1&quot; cannot be put inside itself.</source>
        <translation>「%1」をそれ自身の中に入れることはできません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is also in another scene of this file, so it cannot have a parent.</source>
        <translation>「%1」はこのファイルの別のシーンにも含まれているため、親を設定できません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be put under a node that is scaled flat.</source>
        <translation>「%1」は、スケールが 0 のノードの下には置けません。</translation>
    </message>
    <message>
        <source>Part of a skeleton cannot be taken from it, or copied by itself: %1</source>
        <translation>スケルトンの一部だけを取り出したりコピーしたりすることはできません: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the scene.</source>
        <translation>「%1」はもうシーンにありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no surface to scatter over.</source>
        <translation>「%1」には散布できる面がありません。</translation>
    </message>
    <message>
        <source>Select two or more objects, and then join them.</source>
        <translation>結合するオブジェクトを 2 つ以上選択してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a body of its own in the file. Set its Body to Static, and then join it.</source>
        <translation>「%1」にはファイル内に独自のボディがあります。ボディを「静的」にしてから結合してください。</translation>
    </message>
    <message>
        <source>Only an object that is made of several meshes can be split.</source>
        <translation>分割できるのは、複数のメッシュからなるオブジェクトだけです。</translation>
    </message>
    <message>
        <source>Select what is to be replaced.</source>
        <translation>置き換える対象を選択してください。</translation>
    </message>
    <message>
        <source>The selection has nothing to show, so it cannot be a model.</source>
        <translation>選択物に表示できるものがないため、モデルにできません。</translation>
    </message>
    <message>
        <source>That would add more than %L1 copies.</source>
        <translation>コピーが %L1 個を超えてしまいます。</translation>
    </message>
    <message>
        <source>Select two or more things, and then align them.</source>
        <translation>2 つ以上を選択してから整列してください。</translation>
    </message>
    <message>
        <source>Select three or more things, and then distribute them.</source>
        <translation>3 つ以上を選択してから等間隔に配置してください。</translation>
    </message>
</context>
<context>
    <name>CommandGate</name>
    <message>
        <source>%1. The command was not carried out.</source>
        <translation>%1。コマンドは実行されませんでした。</translation>
    </message>
</context>
<context>
    <name>Environment</name>
    <message>
        <source>it is not a Radiance .hdr panorama of up to %1 pixels a side</source>
        <translation>一辺 %1 ピクセル以下の Radiance .hdr パノラマではありません</translation>
    </message>
    <message>
        <source>its data is damaged</source>
        <translation>データが破損しています</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが不足しています。</translation>
    </message>
    <message>
        <source>An internal error occurred (%1).</source>
        <translation>内部エラーが発生しました（%1）。</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません: %1</translation>
    </message>
    <message>
        <source>is not a value that glTF allows</source>
        <translation>glTF で許可されていない値です</translation>
    </message>
    <message>
        <source>the count is far larger than the file&apos;s data can back</source>
        <translation>要素数がファイルのデータ量に対して大きすぎます</translation>
    </message>
    <message>
        <source>reaches past the end of its buffer</source>
        <translation>バッファーの末尾を越えています</translation>
    </message>
    <message>
        <source>Meshes with meshopt compression of version 1 are not shown.</source>
        <translation>バージョン 1 の meshopt 圧縮を使ったメッシュは表示されません。</translation>
    </message>
    <message>
        <source>its buffer has no data</source>
        <translation>バッファーにデータがありません</translation>
    </message>
    <message>
        <source>the compressed data is damaged</source>
        <translation>圧縮データが破損しています</translation>
    </message>
    <message>
        <source>its count of %1 reaches past the end of its buffer view</source>
        <translation>要素数 %1 がバッファービューの末尾を越えています</translation>
    </message>
    <message>
        <source>indices must be whole numbers</source>
        <translation>インデックスは整数である必要があります</translation>
    </message>
    <message>
        <source>index %1 is out of range; the count is %2</source>
        <translation>インデックス %1 は範囲外です。要素数は %2 です</translation>
    </message>
    <message>
        <source>its accessor has the wrong type</source>
        <translation>アクセサーの型が正しくありません</translation>
    </message>
    <message>
        <source>holds a number that is not finite</source>
        <translation>有限でない数値が含まれています</translation>
    </message>
    <message>
        <source>its data is damaged</source>
        <translation>データが破損しています</translation>
    </message>
    <message>
        <source>The file requires the unknown extension %1, so it may look wrong.</source>
        <translation>このファイルは不明な拡張機能 %1 を必要とするため、正しく表示されない場合があります。</translation>
    </message>
    <message>
        <source>The file&apos;s default scene has no meshes. Its other scenes are kept, but not shown.</source>
        <translation>ファイルの既定のシーンにメッシュがありません。他のシーンは保持されますが、表示されません。</translation>
    </message>
    <message>
        <source>there is not enough memory to read it</source>
        <translation>読み込みに必要なメモリが不足しています</translation>
    </message>
    <message>
        <source>this is not a file</source>
        <translation>ファイルではありません</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>ファイルが見つかりません</translation>
    </message>
    <message>
        <source>The edits cannot be written into this file&apos;s JSON (%1).</source>
        <translation>編集内容をこのファイルの JSON に書き込めません（%1）。</translation>
    </message>
    <message>
        <source>the import program could not be started: %1</source>
        <translation>インポートプログラムを起動できませんでした: %1</translation>
    </message>
    <message>
        <source>importing took longer than the limit of five minutes</source>
        <translation>インポートが制限時間の 5 分を超えました</translation>
    </message>
    <message>
        <source>the file is damaged, and stopped the import program</source>
        <translation>ファイルが破損しているため、インポートプログラムが停止しました</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>存在しません</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>オブジェクトである必要があります</translation>
    </message>
    <message>
        <source>has too few elements</source>
        <translation>要素が足りません</translation>
    </message>
    <message>
        <source>must be an array</source>
        <translation>配列である必要があります</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>数値である必要があります</translation>
    </message>
    <message>
        <source>must not be negative</source>
        <translation>負の値にはできません</translation>
    </message>
    <message>
        <source>must be a whole number, zero or more</source>
        <translation>0 以上の整数である必要があります</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>true または false である必要があります</translation>
    </message>
    <message>
        <source>must be a string</source>
        <translation>文字列である必要があります</translation>
    </message>
    <message>
        <source>must hold %1 numbers</source>
        <translation>%1 個の数値が必要です</translation>
    </message>
    <message>
        <source>the number is not finite</source>
        <translation>数値が有限ではありません</translation>
    </message>
    <message>
        <source>not valid JSON in UTF-8 (%1)</source>
        <translation>UTF-8 の有効な JSON ではありません（%1）</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>入れ子が %1 階層を超えています</translation>
    </message>
    <message>
        <source>An image is not shown (%1).</source>
        <translation>表示できない画像があります（%1）。</translation>
    </message>
    <message>
        <source>its size of %1×%2 pixels is over the limit of %3 a side</source>
        <translation>サイズ %1×%2 ピクセルが 1 辺の上限 %3 を超えています</translation>
    </message>
    <message>
        <source>its size of %1×%2 pixels is more than its data can back</source>
        <translation>サイズ %1×%2 ピクセルがデータ量に対して大きすぎます</translation>
    </message>
    <message>
        <source>%1 textures are not shown.</source>
        <translation>%1 テクスチャは表示されません。</translation>
    </message>
    <message>
        <source>lies farther than 10^12 m from the origin</source>
        <translation>原点からの距離が 10^12 m を超えています</translation>
    </message>
    <message>
        <source>has fewer elements than POSITION</source>
        <translation>POSITION より要素が少なくなっています</translation>
    </message>
    <message>
        <source>the file is truncated: it ends %1 bytes early</source>
        <translation>ファイルが途中で切れています。%1 バイト不足しています</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself; run &quot;git lfs pull&quot;</source>
        <translation>ファイル本体ではなく Git LFS のポインターです。「git lfs pull」を実行してください</translation>
    </message>
    <message>
        <source>the JSON is larger than the limit of 2 GiB</source>
        <translation>JSON が上限の 2 GiB を超えています</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>this is not glTF, which is a GLB or a JSON object in UTF-8</source>
        <translation>glTF（GLB または UTF-8 の JSON オブジェクト）ではありません</translation>
    </message>
    <message>
        <source>this is glTF version %1; only version 2 can be read</source>
        <translation>glTF バージョン %1 のファイルです。読み込めるのはバージョン 2 だけです</translation>
    </message>
    <message>
        <source>the first chunk of the GLB is not JSON</source>
        <translation>GLB の最初のチャンクが JSON ではありません</translation>
    </message>
    <message>
        <source>the file is not an image</source>
        <translation>画像ファイルではありません</translation>
    </message>
    <message>
        <source>the file does not look like this scene&apos;s buffer, so it was not read</source>
        <translation>このシーンのバッファーではないようなので、読み込みませんでした</translation>
    </message>
    <message>
        <source>only local files are read, never a network address</source>
        <translation>読み込むのはローカルファイルだけです。ネットワークアドレスは読み込みません</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 4 GiB</source>
        <translation>ファイルが上限の 4 GiB を超えています</translation>
    </message>
    <message>
        <source>the data URI is malformed</source>
        <translation>データ URI の形式が正しくありません</translation>
    </message>
    <message>
        <source>the data is truncated: it has %1 of %2 bytes</source>
        <translation>データが途中で切れています。%2 バイト中 %1 バイトしかありません</translation>
    </message>
    <message>
        <source>this scene has extra GLB chunks that a .gltf cannot hold; save it as .glb</source>
        <translation>このシーンには .gltf に格納できない追加の GLB チャンクがあります。.glb で保存してください</translation>
    </message>
    <message>
        <source>a GLB cannot be larger than 4 GiB; save the scene as .gltf</source>
        <translation>GLB は 4 GiB を超えられません。シーンを .gltf で保存してください</translation>
    </message>
    <message>
        <source>the name must end in .gltf or .glb</source>
        <translation>名前の末尾は .gltf または .glb にしてください</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>フォルダーが存在しません</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 nodes</source>
        <translation>ノード数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>node %1 has two parents, or is part of a cycle</source>
        <translation>ノード %1 は親が 2 つあるか、循環参照の一部です</translation>
    </message>
    <message>
        <source>is part of a cycle of children</source>
        <translation>子ノードの循環参照の一部です</translation>
    </message>
    <message>
        <source>not saved, since it could not be opened again: %1</source>
        <translation>再び開けなくなるため、保存しませんでした: %1</translation>
    </message>
    <message>
        <source>a number is not finite, or the JSON is nested too deeply</source>
        <translation>有限でない数値があるか、JSON の入れ子が深すぎます</translation>
    </message>
    <message>
        <source>The file has meshes, but none is in its scene and visible.</source>
        <translation>ファイルにメッシュはありますが、シーン内で表示されるものはありません。</translation>
    </message>
    <message>
        <source>the file is truncated; copy or export it again</source>
        <translation>ファイルが途中で切れています。コピーまたはエクスポートをやり直してください</translation>
    </message>
    <message>
        <source>the file holds no mesh</source>
        <translation>ファイルにメッシュがありません</translation>
    </message>
    <message>
        <source>it cannot be imported (%1)</source>
        <translation>インポートできません (%1)</translation>
    </message>
    <message>
        <source>The file may be truncated: it has points that no face uses.</source>
        <translation>ファイルが途中で切れている可能性があります。どの面にも使われていない点があります。</translation>
    </message>
    <message>
        <source>The material file %1 was not found. Put it beside the model.</source>
        <translation>マテリアルファイル %1 が見つかりません。モデルと同じフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>The texture %1 was not found. Put it beside the model.</source>
        <translation>テクスチャ %1 が見つかりません。モデルと同じフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>The texture %1 is not an image that can be read.</source>
        <translation>テクスチャ %1 は読み込める画像ではありません。</translation>
    </message>
    <message>
        <source>The height map %1 is left out, since glTF has only normal maps.</source>
        <translation>glTF は法線マップにのみ対応しているため、ハイトマップ %1 は省かれます。</translation>
    </message>
    <message>
        <source>Points that are not finite numbers are left out, with their faces.</source>
        <translation>座標が有限の数値でない点は、その面とともに省かれます。</translation>
    </message>
    <message>
        <source>Blend shapes are left out.</source>
        <translation>ブレンドシェイプは省かれます。</translation>
    </message>
    <message>
        <source>The rotation of the texture %1 is left out. Export as glTF to keep it.</source>
        <translation>テクスチャ %1 の回転は省かれます。保持するには glTF でエクスポートしてください。</translation>
    </message>
</context>
<context>
    <name>GrabDrag</name>
    <message>
        <source>Grab %1</source>
        <translation>%1 をつかむ</translation>
    </message>
</context>
<context>
    <name>GraphicsError</name>
    <message>
        <source>A mesh is too large to draw: the limit is 48 million vertices.</source>
        <translation>メッシュが大きすぎて描画できません。上限は 4,800 万頂点です。</translation>
    </message>
    <message>
        <source>No working graphics driver was found (tried: %1). Install your graphics card&apos;s driver or, on Debian and Ubuntu, the packages libgl1-mesa-dri and mesa-vulkan-drivers.</source>
        <translation>動作するグラフィックスドライバーが見つかりません（試行: %1）。グラフィックスカードのドライバーをインストールするか、Debian と Ubuntu では libgl1-mesa-dri と mesa-vulkan-drivers パッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>The graphics device was lost.</source>
        <translation>グラフィックスデバイスが失われました。</translation>
    </message>
    <message>
        <source>The graphics driver ran out of memory, or lacks a feature that the editor needs.</source>
        <translation>グラフィックスドライバーのメモリが不足しているか、エディターに必要な機能がありません。</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>Undo history</source>
        <translation>操作履歴</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>My models</source>
        <translation>マイモデル</translation>
    </message>
</context>
<context>
    <name>MoveDrag</name>
    <message>
        <source>Move %1</source>
        <translation>%1 を移動</translation>
    </message>
</context>
<context>
    <name>ObjectCommands</name>
    <message>
        <source>Paste %1</source>
        <translation>%1 を貼り付け</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 をグループ化</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>%1 のグループを解除</translation>
    </message>
    <message>
        <source>Select a group, and then ungroup it.</source>
        <translation>解除するグループを先に選択してください。</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1 を結合</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>%1 を分割</translation>
    </message>
</context>
<context>
    <name>Orphan</name>
    <message>
        <source>An editor on &quot;%1&quot; holds unsaved work. If it has stopped, the work comes back when you start the editor again in a few minutes.</source>
        <translation>「%1」のエディターが未保存の作業を保持しています。そのエディターが終了している場合は、数分後にエディターを起動し直すと復元されます。</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 が破損しています</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered (%1). Its files are in %2.</source>
        <translation>未保存の作業を復元できませんでした（%1）。ファイルは %2 にあります。</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Close %1</source>
        <translation>%1を閉じる</translation>
    </message>
    <message>
        <source>Left rail</source>
        <translation>左サイドバー</translation>
    </message>
    <message>
        <source>Right rail</source>
        <translation>右サイドバー</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>アウトライナー</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
</context>
<context>
    <name>Props</name>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>円柱</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>円錐</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>板</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Stool</source>
        <translation>スツール</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>棚</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>樽</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>ボウル</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>マグカップ</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>ボトル</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>本</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>リンゴ</translation>
    </message>
    <message>
        <source>the built-in models are: %1</source>
        <translation>組み込みモデルは次のとおりです: %1</translation>
    </message>
    <message>
        <source>the model has no mesh</source>
        <translation>モデルにメッシュがありません</translation>
    </message>
    <message>
        <source>The animations, material variants and unknown extensions of &quot;%1&quot; were not added.</source>
        <translation>「%1」のアニメーション、マテリアルバリアント、不明な拡張機能は追加されませんでした。</translation>
    </message>
    <message>
        <source>With &quot;%1&quot; in it, the scene opens only in programs that read %2.</source>
        <translation>「%1」を含むシーンは、%2 に対応したプログラムでのみ開けます。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Window wall</source>
        <translation>窓付きの壁</translation>
    </message>
    <message>
        <source>Doorway wall</source>
        <translation>出入口付きの壁</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>ドア</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>絵</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>椅子</translation>
    </message>
</context>
<context>
    <name>QtMessages</name>
    <message>
        <source>Qt cannot go on (%1).</source>
        <translation>Qt は処理を続行できません（%1）。</translation>
    </message>
    <message>
        <source>Cannot open a display or a graphics driver. Run it on a desktop; on Debian and Ubuntu, install libgl1-mesa-dri, libegl-mesa0, libqt6opengl6 and qt6-qpa-plugins. (%1)</source>
        <translation>ディスプレイまたはグラフィックスドライバーを開けません。デスクトップ環境で実行してください。Debian と Ubuntu では libgl1-mesa-dri、libegl-mesa0、libqt6opengl6、qt6-qpa-plugins をインストールしてください。（%1）</translation>
    </message>
</context>
<context>
    <name>SandboxActivity</name>
    <message>
        <source>Walk with %1, look with the arrow keys or a drag, and jump with Space.</source>
        <translation>%1 で歩行、矢印キーまたはドラッグで見回し、Space でジャンプします。</translation>
    </message>
    <message>
        <source>Drag a prop to hold it, scroll to push and pull, hold %1 to turn it, and right-click to freeze it.</source>
        <translation>プロップをドラッグしてつかみ、スクロールで押し引き、%1 を押しながら回転、右クリックでフリーズします。</translation>
    </message>
    <message>
        <source>Placing &quot;%1&quot;: scroll to turn it, hold Ctrl for the grid, drag in the view to lay many, and press Escape to stop.</source>
        <translation>「%1」を配置中: ホイールで回転、Ctrl でグリッドにスナップ、ビュー内のドラッグで連続配置、Esc で終了します。</translation>
    </message>
    <message>
        <source>Fly with %1, go down and up with %2 and %3, hold Shift to hurry, drag to look, Ctrl+drag to orbit, and scroll to dolly.</source>
        <translation>%1 で飛行、%2 と %3 で下降と上昇、Shift で加速、ドラッグで見回し、Ctrl+ドラッグで周回、ホイールで前後に移動します。</translation>
    </message>
    <message>
        <source>Drag an object or a handle, with Shift over surfaces, Ctrl on the grid or %1 from corner to corner; right-drag to fly, and right-click for more.</source>
        <translation>オブジェクトやハンドルをドラッグします。Shift で面に沿い、Ctrl でグリッドに、%1 で頂点どうしをスナップします。右ドラッグで飛行、右クリックでメニュー。</translation>
    </message>
</context>
<context>
    <name>ScaleDrag</name>
    <message>
        <source>Scale %1</source>
        <translation>%1 を拡大縮小</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Node %1</source>
        <translation>ノード %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 個</translation>
    </message>
</context>
<context>
    <name>Transaction</name>
    <message>
        <source>&quot;%1&quot; would reach farther than 10^12 m from the origin, so nothing was changed.</source>
        <translation>「%1」が原点から 10^12 m を超えてしまうため、変更しませんでした。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a bone, and moves only with its whole skeleton.</source>
        <translation>「%1」はボーンのため、スケルトン全体でしか動かせません。</translation>
    </message>
</context>
<context>
    <name>TurnDrag</name>
    <message>
        <source>Turn %1</source>
        <translation>%1 を回転</translation>
    </message>
</context>
<context>
    <name>sandbox::AxisIndicator</name>
    <message>
        <source>Axes</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>Click an axis to look along it</source>
        <translation>軸をクリックすると、その方向から見ます</translation>
    </message>
</context>
<context>
    <name>sandbox::BuildCommands</name>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 を複製</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>%1 を繰り返し</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>%1 を整列</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>%1 を等間隔に配置</translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation>%1 を反転</translation>
    </message>
</context>
<context>
    <name>sandbox::CheckPanel</name>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>すべて修正</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>プロップ</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>By</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Check finds props that float, are sunk, overlap, would topple, or are out of the world.</source>
        <translation>浮いている、めり込んでいる、重なっている、倒れそう、またはワールド外のプロップを検出します。</translation>
    </message>
    <message>
        <source>The scene has changed since any check.</source>
        <translation>前回のチェック以降にシーンが変更されています。</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>チェック中</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>浮遊</translation>
    </message>
    <message>
        <source>Sunk</source>
        <translation>めり込み</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>重なり</translation>
    </message>
    <message>
        <source>Unstable</source>
        <translation>不安定</translation>
    </message>
    <message>
        <source>Out of the world</source>
        <translation>ワールド外</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Problems found: %1</source>
        <translation>見つかった問題: %1 件</translation>
    </message>
    <message>
        <source>Props checked: %1</source>
        <translation>チェックしたプロップ: %1</translation>
    </message>
</context>
<context>
    <name>sandbox::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>コマンドを入力</translation>
    </message>
</context>
<context>
    <name>sandbox::ConflictsDialog</name>
    <message>
        <source>Conflicts</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>%1 was moved on both sides. It is where you put it.</source>
        <translation>%1 は両方で移動されました。こちらの位置のままです。</translation>
    </message>
    <message>
        <source>%1 was renamed on both sides. It has your name.</source>
        <translation>%1 は両方で名前が変更されました。こちらの名前のままです。</translation>
    </message>
    <message>
        <source>%1 has other settings on each side. It has yours.</source>
        <translation>%1 の設定が両方で異なります。こちらの設定のままです。</translation>
    </message>
    <message>
        <source>%1 was deleted here, but changed in the file. It is kept.</source>
        <translation>%1 はこちらで削除されましたが、ファイルでは変更されています。残してあります。</translation>
    </message>
    <message>
        <source>%1 was changed here, but deleted in the file. It is kept.</source>
        <translation>%1 はこちらで変更されましたが、ファイルでは削除されています。残してあります。</translation>
    </message>
    <message>
        <source>Take the Other Side</source>
        <translation>もう一方を採用</translation>
    </message>
    <message>
        <source>Tick those that should take the file&apos;s change, or be deleted after all.</source>
        <translation>ファイル側の変更を採用するもの、またはやはり削除するものにチェックを付けてください。</translation>
    </message>
</context>
<context>
    <name>sandbox::ControlsSheet</name>
    <message>
        <source>Controls</source>
        <translation>操作方法</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Down, up</source>
        <translation>下降、上昇</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Drag, arrows</source>
        <translation>ドラッグ、矢印キー</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>見回す</translation>
    </message>
    <message>
        <source>Middle drag</source>
        <translation>中ボタンドラッグ</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>Dolly toward the pointer</source>
        <translation>ポインターへドリー</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>歩行</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Hold 1 to 4</source>
        <translation>1～4 を長押し</translation>
    </message>
    <message>
        <source>Switch mode until released</source>
        <translation>押している間だけモード切替</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>選択物を画面に収める</translation>
    </message>
    <message>
        <source>Drop the selection</source>
        <translation>選択物を落下</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>ドラッグをキャンセル</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>コマンドを検索</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>選択物を移動</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+ドラッグ</translation>
    </message>
    <message>
        <source>Over surfaces</source>
        <translation>面に沿って移動</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+ドラッグ</translation>
    </message>
    <message>
        <source>Along or about an axis</source>
        <translation>軸に沿って移動・回転</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Drag on scenery</source>
        <translation>背景をドラッグ</translation>
    </message>
    <message>
        <source>Select with a box</source>
        <translation>ボックス選択</translation>
    </message>
    <message>
        <source>Hold the clicked point</source>
        <translation>クリックした点をつかむ</translation>
    </message>
    <message>
        <source>Push and pull</source>
        <translation>押す・引く</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>%1 を長押し</translation>
    </message>
    <message>
        <source>Turn; with Shift, by 45°</source>
        <translation>回転（Shift で 45° ずつ）</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Freeze in place</source>
        <translation>その場でフリーズ</translation>
    </message>
    <message>
        <source>Flick</source>
        <translation>フリック</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>投げる</translation>
    </message>
    <message>
        <source>Gamepad, in Fly</source>
        <translation>ゲームパッド（飛行時）</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>スティック</translation>
    </message>
    <message>
        <source>Fly and look</source>
        <translation>飛行と視点操作</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>Group; with Shift, ungroup</source>
        <translation>グループ化、Shift で解除</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>ダブルクリック</translation>
    </message>
    <message>
        <source>Select inside a group</source>
        <translation>グループの中を選択</translation>
    </message>
    <message>
        <source>Orbit the selection</source>
        <translation>選択物の周りを回る</translation>
    </message>
    <message>
        <source>Top, front and side view</source>
        <translation>上面、正面、側面ビュー</translation>
    </message>
    <message>
        <source>On the grid</source>
        <translation>グリッドにスナップ</translation>
    </message>
    <message>
        <source>From corner to corner</source>
        <translation>頂点から頂点へ</translation>
    </message>
    <message>
        <source>Move, turn and scale handles</source>
        <translation>移動、回転、拡大縮小ハンドル</translation>
    </message>
    <message>
        <source>Local or world axes</source>
        <translation>ローカル軸またはワールド軸</translation>
    </message>
    <message>
        <source>Grid on or off, finer, coarser</source>
        <translation>グリッドの表示切替、細かく、粗く</translation>
    </message>
    <message>
        <source>Right or middle drag</source>
        <translation>右または中ドラッグ</translation>
    </message>
    <message>
        <source>Fly until released</source>
        <translation>離すまで飛行</translation>
    </message>
    <message>
        <source>Align, distribute, mirror and more</source>
        <translation>整列、等間隔配置、反転など</translation>
    </message>
    <message>
        <source>Placing from the Library</source>
        <translation>ライブラリから配置</translation>
    </message>
    <message>
        <source>Drag a model</source>
        <translation>モデルをドラッグ</translation>
    </message>
    <message>
        <source>Place one</source>
        <translation>1 つ配置</translation>
    </message>
    <message>
        <source>Click a model</source>
        <translation>モデルをクリック</translation>
    </message>
    <message>
        <source>Place one with each click</source>
        <translation>クリックごとに 1 つ配置</translation>
    </message>
    <message>
        <source>Drag in the view</source>
        <translation>ビュー内でドラッグ</translation>
    </message>
    <message>
        <source>Lay tiles, walls or a row</source>
        <translation>タイル、壁、列を並べる</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>組み立て</translation>
    </message>
    <message>
        <source>Duplicate, and again as far</source>
        <translation>複製し、同じ間隔で続ける</translation>
    </message>
    <message>
        <source>Repeat in a line</source>
        <translation>直線に並べる</translation>
    </message>
    <message>
        <source>Repeat in a grid</source>
        <translation>格子状に並べる</translation>
    </message>
    <message>
        <source>Repeat in a circle</source>
        <translation>円形に並べる</translation>
    </message>
    <message>
        <source>Replace; with Shift, all of the kind</source>
        <translation>置き換え。Shift で同種すべて</translation>
    </message>
    <message>
        <source>Select the same</source>
        <translation>同じものを選択</translation>
    </message>
</context>
<context>
    <name>sandbox::Document</name>
    <message>
        <source>Settle</source>
        <translation>安定させる</translation>
    </message>
</context>
<context>
    <name>sandbox::DragController</name>
    <message>
        <source>An object drag mode must be move or grab, not %1.</source>
        <translation>オブジェクトのドラッグモードは %1 ではなく、move または grab である必要があります。</translation>
    </message>
</context>
<context>
    <name>sandbox::Editor</name>
    <message>
        <source>Fell out of the world, and went back: %1</source>
        <translation>ワールドの外に落ちたため、元に戻しました: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked and has no physics body, so it cannot be grabbed.</source>
        <translation>「%1」はロックされていて物理ボディがないため、つかめません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is fixed and has no physics body, so it cannot be grabbed.</source>
        <translation>「%1」は固定されていて物理ボディがないため、つかめません。</translation>
    </message>
    <message>
        <source>Make it a prop</source>
        <translation>プロップにする</translation>
    </message>
    <message>
        <source>Make %1 a prop</source>
        <translation>%1 をプロップにする</translation>
    </message>
    <message>
        <source>Change role</source>
        <translation>役割を変更</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 を非表示</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 を表示</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will follow once &quot;%2&quot; is done.</source>
        <translation>「%2」が終わり次第、「%1」を実行します。</translation>
    </message>
    <message>
        <source>Change units</source>
        <translation>単位を変更</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked, so it stays, and a drag from it selects with a box.</source>
        <translation>「%1」はロックされているため動きません。ここからのドラッグはボックス選択になります。</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
</context>
<context>
    <name>sandbox::FileFlow</name>
    <message>
        <source>Opening</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>Saving keeps all of it.</source>
        <translation>保存してもすべて保持されます。</translation>
    </message>
    <message>
        <source>Unsaved edits were recovered after the editor stopped unexpectedly.</source>
        <translation>エディターが予期せず終了したため、未保存の編集内容を復元しました。</translation>
    </message>
    <message>
        <source>Revert…</source>
        <translation>破棄…</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>シーンを開く</translation>
    </message>
    <message>
        <source>glTF scenes</source>
        <translation>glTF シーン</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save the changes to this scene?</source>
        <translation>このシーンへの変更を保存しますか？</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>File Changed on Disk</source>
        <translation>ファイルが外部で変更されました</translation>
    </message>
    <message>
        <source>Another program has changed &quot;%1&quot; since it was opened. Replacing it loses those changes.</source>
        <translation>「%1」は、開いた後に別のプログラムによって変更されました。置き換えると、その変更は失われます。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換え(&amp;R)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>バイナリ glTF</translation>
    </message>
    <message>
        <source>glTF with side files</source>
        <translation>glTF と付属ファイル</translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <translation>シーンに名前を付けて保存</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 を保存中</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed on disk since then; the newer file is not what you see.</source>
        <translation>その後、ディスク上の「%1」が変更されています。表示されているのは新しいファイルではありません。</translation>
    </message>
    <message>
        <source>This scene does not seem to be in metres with Y up. File &gt; Units has all the choices.</source>
        <translation>このシーンは、メートル単位・Y が上ではないようです。すべての選択肢は「ファイル &gt; 単位」にあります。</translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation>%1 として読み込む</translation>
    </message>
</context>
<context>
    <name>sandbox::Inspector</name>
    <message>
        <source>Click an object, in the view or in the outliner, to see and change it here.</source>
        <translation>ビューまたはアウトライナーでオブジェクトをクリックすると、ここで確認・変更できます。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Frozen until grabbed</source>
        <translation>つかむまでフリーズ</translation>
    </message>
    <message>
        <source>A prop can be moved and grabbed, a fixed object only moved, and a locked one neither.</source>
        <translation>プロップは移動もつかむこともできます。固定オブジェクトは移動だけでき、ロックされたものはどちらもできません。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>フリーズ</translation>
    </message>
    <message>
        <source>Unfreeze</source>
        <translation>フリーズ解除</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>トランスフォーム</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Change transform</source>
        <translation>トランスフォームを変更</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Not in the file</source>
        <translation>ファイルになし</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静的</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>動的</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>キネマティック</translation>
    </message>
    <message>
        <source>The body that the saved file gives an engine.</source>
        <translation>保存したファイルがエンジンに渡すボディです。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>Exact mesh</source>
        <translation>正確なメッシュ</translation>
    </message>
    <message>
        <source>Mass (kg)</source>
        <translation>質量 (kg)</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反発</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>ボディ</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>コライダー</translation>
    </message>
    <message>
        <source>%1, from its shape</source>
        <translation>%1（形状から算出）</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 個を選択中</translation>
    </message>
    <message>
        <source>%1 (automatic)</source>
        <translation>%1（自動）</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>ファイルのまま</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>取り付け済み</translation>
    </message>
    <message>
        <source>It is small enough to carry.</source>
        <translation>持ち運べる大きさです。</translation>
    </message>
    <message>
        <source>The file&apos;s physics says so.</source>
        <translation>ファイルの物理設定によります。</translation>
    </message>
    <message>
        <source>It is a floor, or part of one.</source>
        <translation>床、またはその一部です。</translation>
    </message>
    <message>
        <source>It is a wall, or part of one.</source>
        <translation>壁、またはその一部です。</translation>
    </message>
    <message>
        <source>It is too large to carry.</source>
        <translation>大きすぎて持ち運べません。</translation>
    </message>
    <message>
        <source>It is not one solid thing.</source>
        <translation>ひとつの立体ではありません。</translation>
    </message>
    <message>
        <source>It is attached to the scenery, and bears any load until it is grabbed.</source>
        <translation>背景に取り付けられており、つかむまではどんな荷重にも耐えます。</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>取り付け</translation>
    </message>
    <message>
        <source>Take down</source>
        <translation>取り外し</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均等</translation>
    </message>
    <message>
        <source>The largest of the three scales. The others keep their proportion to it.</source>
        <translation>3 つのスケールのうち最大のものです。ほかは比率を保ちます。</translation>
    </message>
</context>
<context>
    <name>sandbox::Library</name>
    <message>
        <source>Model folders</source>
        <translation>モデルフォルダー</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>フォルダーを追加…</translation>
    </message>
    <message>
        <source>Stop Listing %1</source>
        <translation>%1 を一覧から外す</translation>
    </message>
    <message>
        <source>Add a Folder of Models</source>
        <translation>モデルのフォルダーを追加</translation>
    </message>
    <message>
        <source>Units of %1…</source>
        <translation>%1 の単位…</translation>
    </message>
    <message>
        <source>Units of a Folder</source>
        <translation>フォルダーの単位</translation>
    </message>
    <message>
        <source>Every model that is added from this folder is read in these units.</source>
        <translation>このフォルダーから追加するモデルは、すべてこの単位で読み込まれます。</translation>
    </message>
    <message>
        <source>Drag a model into the view, or click it to place many.</source>
        <translation>モデルをビューにドラッグするか、クリックして続けて配置します。</translation>
    </message>
    <message>
        <source>Remove from Favourites</source>
        <translation>お気に入りから削除</translation>
    </message>
    <message>
        <source>Add to Favourites</source>
        <translation>お気に入りに追加</translation>
    </message>
    <message>
        <source>Replace the Selection</source>
        <translation>選択物を置き換え</translation>
    </message>
    <message>
        <source>Replace All of the Selected Kind</source>
        <translation>選択物と同種のものをすべて置き換え</translation>
    </message>
</context>
<context>
    <name>sandbox::LiveReload</name>
    <message>
        <source>The file has changed on disk, but cannot be read, so the scene stays as it was. %1</source>
        <translation>ディスク上のファイルが変更されましたが読み込めないため、シーンはそのままです。%1</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>未保存の編集</translation>
    </message>
    <message>
        <source>Reloaded %1, and kept your unsaved edits.</source>
        <translation>%1 を再読み込みしました。未保存の編集は保持されています。</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>%1 を再読み込みしました。</translation>
    </message>
    <message>
        <source>Reloaded %1. Changed both there and here: %2.</source>
        <translation>%1 を再読み込みしました。両方で変更されたもの: %2。</translation>
    </message>
    <message>
        <source>Conflicts…</source>
        <translation>競合…</translation>
    </message>
</context>
<context>
    <name>sandbox::LookFields</name>
    <message>
        <source>Colour %1</source>
        <translation>色 %1</translation>
    </message>
    <message>
        <source>Changes only the selection, whatever else has this material. It tints a texture.</source>
        <translation>同じマテリアルを持つほかのものは変えず、選択物だけを変更します。テクスチャには色が乗算されます。</translation>
    </message>
    <message>
        <source>Recolour %1</source>
        <translation>%1 の色を変更</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>スポット</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Range (m)</source>
        <translation>範囲 (m)</translation>
    </message>
    <message>
        <source>Cone (°)</source>
        <translation>円錐 (°)</translation>
    </message>
    <message>
        <source>Core (°)</source>
        <translation>中心部 (°)</translation>
    </message>
    <message>
        <source>In lux for a sun, and in candela for a lamp or a spot.</source>
        <translation>太陽はルクス、ランプとスポットはカンデラです。</translation>
    </message>
    <message>
        <source>Change light</source>
        <translation>ライトを変更</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>無制限</translation>
    </message>
</context>
<context>
    <name>sandbox::MainWindow</name>
    <message>
        <source>Sandbox</source>
        <translation>サンドボックス</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Settle conflicts</source>
        <translation>競合を解決</translation>
    </message>
</context>
<context>
    <name>sandbox::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>配置(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>元に戻す(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>やり直す(&amp;R): %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Flat Ground</source>
        <translation>平らな地面(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>地形(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Demo Scene</source>
        <translation>デモシーン(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Add &amp;Model…</source>
        <translation>モデルを追加(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>複製(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>名前を変更(&amp;N)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>表示/非表示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Show All</source>
        <translation>すべて表示(&amp;S)</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>設定(&amp;E)…</translation>
    </message>
    <message>
        <source>Settle &amp;All</source>
        <translation>すべて安定させる(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Scatter…</source>
        <translation>散布(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Check Scene</source>
        <translation>シーンをチェック(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Write Physics</source>
        <translation>物理設定を書き込み(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>モード(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>選択物を画面に収める(&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;Colliders</source>
        <translation>コライダーを表示(&amp;C)</translation>
    </message>
    <message>
        <source>Focus the 3D &amp;View</source>
        <translation>3D ビューにフォーカス(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>操作方法(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>コマンドを検索(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;About Sandbox Editor</source>
        <translation>Sandbox Editor について(&amp;A)</translation>
    </message>
    <message>
        <source>Arrange glTF scenes by hand, with real physics. Free software under the MIT licence, built on Qt and Bullet. The German and Japanese texts are model-translated.</source>
        <translation>本物の物理演算を使って、glTF シーンを手作業で配置します。Qt と Bullet を使用した、MIT ライセンスのフリーソフトウェアです。ドイツ語と日本語のテキストは言語モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Add Models</source>
        <translation>モデルを追加</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Select the surface or container to scatter over, and then choose Scatter.</source>
        <translation>散布先の面または容器を選択してから、「散布」を選んでください。</translation>
    </message>
    <message>
        <source>Dr&amp;op</source>
        <translation>落下(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>グループ化(&amp;G)</translation>
    </message>
    <message>
        <source>Ungr&amp;oup</source>
        <translation>グループ解除(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Units…</source>
        <translation>単位(&amp;U)…</translation>
    </message>
    <message>
        <source>How to read this scene. Its file keeps its own numbers and axes, and remembers the choice.</source>
        <translation>このシーンの読み込み方です。ファイルの数値と軸はそのままで、選択内容が記録されます。</translation>
    </message>
    <message>
        <source>Units of the Scene</source>
        <translation>シーンの単位</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>結合(&amp;J)</translation>
    </message>
    <message>
        <source>Spli&amp;t</source>
        <translation>分割(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>組み立て(&amp;B)</translation>
    </message>
    <message>
        <source>From the &amp;Top</source>
        <translation>上から(&amp;T)</translation>
    </message>
    <message>
        <source>From the Fr&amp;ont</source>
        <translation>正面から(&amp;O)</translation>
    </message>
    <message>
        <source>From the S&amp;ide</source>
        <translation>横から(&amp;I)</translation>
    </message>
    <message>
        <source>Replace &amp;With…</source>
        <translation>置き換え(&amp;W)…</translation>
    </message>
    <message>
        <source>Replace All of This &amp;Kind…</source>
        <translation>同種のものをすべて置き換え(&amp;K)…</translation>
    </message>
    <message>
        <source>Select &amp;Same</source>
        <translation>同じものを選択(&amp;S)</translation>
    </message>
    <message>
        <source>Repeat in a &amp;Line…</source>
        <translation>直線に並べる(&amp;L)…</translation>
    </message>
    <message>
        <source>Repeat in a &amp;Grid…</source>
        <translation>格子状に並べる(&amp;G)…</translation>
    </message>
    <message>
        <source>Repeat in a &amp;Circle…</source>
        <translation>円形に並べる(&amp;C)…</translation>
    </message>
    <message>
        <source>Save to Li&amp;brary…</source>
        <translation>ライブラリに保存(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Update From Source</source>
        <translation>ソースから更新(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Handles and Snapping</source>
        <translation>ハンドルとスナップ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>整列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Distribute</source>
        <translation>等間隔に配置(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>反転(&amp;M)</translation>
    </message>
    <message>
        <source>%1: Low Sides</source>
        <translation>%1: 最小側</translation>
    </message>
    <message>
        <source>%1: Middles</source>
        <translation>%1: 中央</translation>
    </message>
    <message>
        <source>%1: High Sides</source>
        <translation>%1: 最大側</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>%1 軸方向</translation>
    </message>
    <message>
        <source>Replace All of This Kind With</source>
        <translation>同種のものをすべて置き換え</translation>
    </message>
    <message>
        <source>Replace With</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Save to Library</source>
        <translation>ライブラリに保存</translation>
    </message>
    <message>
        <source>Name of the model</source>
        <translation>モデルの名前</translation>
    </message>
    <message>
        <source>&amp;Lighting</source>
        <translation>照明(&amp;L)</translation>
    </message>
    <message>
        <source>Exposure: %L1 EV</source>
        <translation>露出: %L1 EV</translation>
    </message>
    <message>
        <source>&amp;Brighter</source>
        <translation>明るく(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Darker</source>
        <translation>暗く(&amp;D)</translation>
    </message>
    <message>
        <source>Choose an &amp;Environment…</source>
        <translation>環境を選択(&amp;E)…</translation>
    </message>
    <message>
        <source>Choose an Environment</source>
        <translation>環境を選択</translation>
    </message>
    <message>
        <source>Radiance panoramas</source>
        <translation>Radiance パノラマ</translation>
    </message>
    <message>
        <source>Use the Built-in &amp;Sky</source>
        <translation>組み込みの空を使う(&amp;S)</translation>
    </message>
    <message>
        <source>Add L&amp;ight</source>
        <translation>ライトを追加(&amp;I)</translation>
    </message>
    <message>
        <source>Add light</source>
        <translation>ライトを追加</translation>
    </message>
    <message>
        <source>&amp;Lamp</source>
        <translation>ランプ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Spot</source>
        <translation>スポット(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;un</source>
        <translation>太陽(&amp;U)</translation>
    </message>
</context>
<context>
    <name>sandbox::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>sandbox::ModelCommands</name>
    <message>
        <source>it is in none of the Library&apos;s folders</source>
        <translation>ライブラリのどのフォルダーにもありません</translation>
    </message>
    <message>
        <source>the Library&apos;s folders have several files of this name</source>
        <translation>ライブラリのフォルダーに同じ名前のファイルが複数あります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; seems to need other units (%2). Add Model and Library folders can be given them.</source>
        <translation>「%1」には別の単位 (%2) が必要なようです。「モデルを追加」やライブラリのフォルダーで指定できます。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Adding a model</source>
        <translation>モデルを追加中</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 を置き換え</translation>
    </message>
    <message>
        <source>Nothing here was placed from a model file.</source>
        <translation>モデルファイルから配置されたものはありません。</translation>
    </message>
    <message>
        <source>Update from source</source>
        <translation>ソースから更新</translation>
    </message>
    <message>
        <source>Models updated: %L1.</source>
        <translation>更新したモデル: %L1 個。</translation>
    </message>
    <message>
        <source>No model&apos;s file has changed.</source>
        <translation>変更されたモデルファイルはありません。</translation>
    </message>
    <message>
        <source>Save to Library</source>
        <translation>ライブラリに保存</translation>
    </message>
    <message>
        <source>The Library has a model named &quot;%1&quot;. Replace it?</source>
        <translation>ライブラリには「%1」というモデルがあります。置き換えますか？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now in the Library.</source>
        <translation>「%1」をライブラリに追加しました。</translation>
    </message>
</context>
<context>
    <name>sandbox::ModelTile</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>ライブラリを検索</translation>
    </message>
    <message>
        <source>Models shown</source>
        <translation>表示するモデル</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>All models</source>
        <translation>すべてのモデル</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>組み込み</translation>
    </message>
</context>
<context>
    <name>sandbox::MoveActions</name>
    <message>
        <source>Local Axes</source>
        <translation>ローカル軸</translation>
    </message>
    <message>
        <source>About the Pivot</source>
        <translation>ピボットを中心にする</translation>
    </message>
    <message>
        <source>Carry What Rests on It</source>
        <translation>載っているものも一緒に動かす</translation>
    </message>
    <message>
        <source>Show the Grid</source>
        <translation>グリッドを表示</translation>
    </message>
    <message>
        <source>Finer Grid</source>
        <translation>グリッドを細かく</translation>
    </message>
    <message>
        <source>Coarser Grid</source>
        <translation>グリッドを粗く</translation>
    </message>
    <message>
        <source>Snap to Neighbours</source>
        <translation>隣のものにスナップ</translation>
    </message>
    <message>
        <source>Grid Size</source>
        <translation>グリッドの間隔</translation>
    </message>
    <message>
        <source>Move Handles</source>
        <translation>移動ハンドル</translation>
    </message>
    <message>
        <source>Turn Handles</source>
        <translation>回転ハンドル</translation>
    </message>
    <message>
        <source>Scale Handles</source>
        <translation>拡大縮小ハンドル</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Furniture and Building Pieces</source>
        <translation>家具と建材</translation>
    </message>
    <message>
        <source>All Objects</source>
        <translation>すべてのオブジェクト</translation>
    </message>
    <message>
        <source>Options of Move</source>
        <translation>移動のオプション</translation>
    </message>
</context>
<context>
    <name>sandbox::NumberField</name>
    <message>
        <source>%1 cannot be &quot;%2&quot;; it must be a number from %3 to %4</source>
        <translation>%1 に「%2」は指定できません。%3 から %4 までの数値にしてください</translation>
    </message>
</context>
<context>
    <name>sandbox::Outliner</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the scene</source>
        <translation>シーンを検索</translation>
    </message>
    <message>
        <source>Scene hierarchy</source>
        <translation>シーン階層</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
</context>
<context>
    <name>sandbox::OutlinerModel</name>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前を変更</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>プロップ</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Reparent %1</source>
        <translation>%1 の親を変更</translation>
    </message>
</context>
<context>
    <name>sandbox::PlacingTool</name>
    <message>
        <source>There is one here already</source>
        <translation>ここにはすでにあります</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
</context>
<context>
    <name>sandbox::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>インターフェース</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Language, at the next start</source>
        <translation>言語（次回起動時）</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Human scale</source>
        <translation>等身大</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>歩行</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>目の高さ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Jump speed</source>
        <translation>ジャンプ速度</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Lowest pitch</source>
        <translation>ピッチの下限</translation>
    </message>
    <message>
        <source>Highest pitch</source>
        <translation>ピッチの上限</translation>
    </message>
    <message>
        <source>Mouse look</source>
        <translation>マウス感度</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>グリッドの間隔</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>露出</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>絵</translation>
    </message>
</context>
<context>
    <name>sandbox::PreviewActivity</name>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Keep these poses</source>
        <translation>このポーズを適用</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>Keep previewed poses</source>
        <translation>プレビューのポーズを適用</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Preview plays the physics stored in the file, and this file has no moving bodies.</source>
        <translation>プレビューはファイルに保存された物理設定を再生しますが、このファイルには動くボディがありません。</translation>
    </message>
    <message>
        <source>Write Physics</source>
        <translation>物理設定を書き込み</translation>
    </message>
    <message>
        <source>Press Space to play the file&apos;s own physics, and fly with %1; the scene changes only if you keep the poses.</source>
        <translation>Space でファイル自体の物理設定を再生し、%1 で飛行します。ポーズを適用しない限りシーンは変わりません。</translation>
    </message>
</context>
<context>
    <name>sandbox::Recovery</name>
    <message>
        <source>Unsaved work is not protected from a crash: %1</source>
        <translation>未保存の作業はクラッシュから保護されていません: %1</translation>
    </message>
</context>
<context>
    <name>sandbox::RepeatDialog</name>
    <message>
        <source>Repeat in a Line</source>
        <translation>直線に並べる</translation>
    </message>
    <message>
        <source>Repeat in a Grid</source>
        <translation>格子状に並べる</translation>
    </message>
    <message>
        <source>Repeat in a Circle</source>
        <translation>円形に並べる</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>並べる</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Step (m)</source>
        <translation>間隔 (m)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Column step (m)</source>
        <translation>列の間隔 (m)</translation>
    </message>
    <message>
        <source>Row step (m)</source>
        <translation>行の間隔 (m)</translation>
    </message>
    <message>
        <source>Radius (m)</source>
        <translation>半径 (m)</translation>
    </message>
    <message>
        <source>Angle (°)</source>
        <translation>角度 (°)</translation>
    </message>
    <message>
        <source>Around &quot;%1&quot;</source>
        <translation>「%1」の周り</translation>
    </message>
    <message>
        <source>Facing the centre</source>
        <translation>中心に向ける</translation>
    </message>
    <message>
        <source>%1 needs a number.</source>
        <translation>%1 には数値が必要です。</translation>
    </message>
</context>
<context>
    <name>sandbox::SandboxCameraControls</name>
    <message>
        <source>Walk needs a terrain sampler, and there is none.</source>
        <translation>歩行には地形サンプラーが必要ですが、存在しません。</translation>
    </message>
</context>
<context>
    <name>sandbox::SandboxToolbarState</name>
    <message>
        <source>%1 cannot be &quot;%2&quot;; it must be one of: %3</source>
        <translation>%1 に「%2」は指定できません。次のいずれかにしてください: %3</translation>
    </message>
</context>
<context>
    <name>sandbox::SandboxToolbarView</name>
    <message>
        <source>Fly</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>歩行</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>つかむ</translation>
    </message>
    <message>
        <source>Interaction mode</source>
        <translation>操作モード</translation>
    </message>
    <message>
        <source>%1 (%2; hold the key to switch only for a moment)</source>
        <translation>%1（%2、長押しで一時的に切り替え）</translation>
    </message>
</context>
<context>
    <name>sandbox::ScatterDialog</name>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Props to scatter</source>
        <translation>散布するプロップ</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the props</source>
        <translation>プロップを検索</translation>
    </message>
    <message>
        <source>As modelled</source>
        <translation>モデルのまま</translation>
    </message>
    <message>
        <source>Smallest size</source>
        <translation>最小サイズ</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>最大サイズ</translation>
    </message>
    <message>
        <source>Scatter over &quot;%1&quot;</source>
        <translation>「%1」に散布</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>コピー数</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>最長辺</translation>
    </message>
    <message>
        <source>Size range</source>
        <translation>サイズの範囲</translation>
    </message>
    <message>
        <source>Turn up to</source>
        <translation>最大回転</translation>
    </message>
    <message>
        <source>Tilt up to</source>
        <translation>最大傾斜</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>%1 (in the scene)</source>
        <translation>%1（シーン内）</translation>
    </message>
</context>
<context>
    <name>sandbox::Session</name>
    <message>
        <source>A collider could not be fitted. %1</source>
        <translation>コライダーを作成できませんでした。%1</translation>
    </message>
    <message>
        <source>Physics stopped, and everything stays where it is. %1</source>
        <translation>物理演算が停止しました。すべて現在の位置にとどまります。%1</translation>
    </message>
    <message>
        <source>Coming to rest</source>
        <translation>静止を待っています</translation>
    </message>
</context>
<context>
    <name>sandbox::Settings</name>
    <message>
        <source>some lines are not in INI form; the file as it was is kept as %1</source>
        <translation>INI 形式でない行があります。元のファイルは %1 として残してあります</translation>
    </message>
    <message>
        <source>the file cannot be read or written, so settings will not be kept</source>
        <translation>ファイルを読み書きできないため、設定は保存されません</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; it must be a number from %3 to %4</source>
        <translation>%1 に「%2」は指定できません。%3 から %4 までの数値にしてください</translation>
    </message>
</context>
<context>
    <name>sandbox::StatusLine</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>キャンセル (Esc)</translation>
    </message>
</context>
<context>
    <name>sandbox::UnitsFields</name>
    <message>
        <source>Metres</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>Y up</source>
        <translation>Y が上</translation>
    </message>
    <message>
        <source>Z up</source>
        <translation>Z が上</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>ファイルのまま</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>上方向の軸</translation>
    </message>
</context>
<context>
    <name>sandbox::ViewCommands</name>
    <message>
        <source>Walk is set for landscapes, and this scene is the size of a room.</source>
        <translation>歩行は屋外向けの設定ですが、このシーンは部屋ほどの大きさです。</translation>
    </message>
    <message>
        <source>Human scale</source>
        <translation>等身大</translation>
    </message>
</context>
<context>
    <name>sandbox::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D ビュー</translation>
    </message>
</context>
</TS>
