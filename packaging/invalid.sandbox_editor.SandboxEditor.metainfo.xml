<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The ID must be a reversed domain name. The project has no domain, so it uses the reserved "invalid". -->
  <id>invalid.sandbox_editor.SandboxEditor</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Sandbox Editor</name>
  <name xml:lang="de">Sandbox-Editor</name>
  <name xml:lang="ja">サンドボックスエディター</name>
  <summary>Arrange glTF scenes by hand, with real physics</summary>
  <summary xml:lang="de">glTF-Szenen von Hand anordnen, mit echter Physik</summary>
  <summary xml:lang="ja">本物の物理挙動で glTF シーンを手作業でレイアウト</summary>
  <description>
    <p>
      Sandbox Editor opens a glTF scene and lets you move, grab, drop and scatter its props, which collide and come to
      rest as real things do. Its subcommands describe, convert, render, simulate, settle, scatter and check scenes
      without a display.
    </p>
  </description>
  <launchable type="desktop-id">sandbox-editor.desktop</launchable>
  <provides>
    <binary>sandbox-editor</binary>
    <mediatype>model/gltf+json</mediatype>
    <mediatype>model/gltf-binary</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
