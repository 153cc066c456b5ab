<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>Siehe --help.</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;; it must be %3</source>
        <translation>--%1 darf nicht „%2“ sein; erwartet wird %3</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>MIN:MAX, from %1 to %2</source>
        <translation>MIN:MAX, von %1 bis %2</translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT, each from 1 to %1</source>
        <translation>BREITExHÖHE, jeweils von 1 bis %1</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>einer dieser Werte: %1</translation>
    </message>
    <message>
        <source>Only one file can be given, but there are &quot;%1&quot; and &quot;%2&quot;.</source>
        <translation>Es ist nur eine Datei erlaubt, angegeben wurden aber „%1“ und „%2“.</translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation>Es wurde keine Datei angegeben.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Wird gelesen</translation>
    </message>
    <message>
        <source>%1 can be given only once, but there are &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>%1 kann nur einmal angegeben werden, es gibt aber „%2“ und „%3“.</translation>
    </message>
    <message>
        <source>The unit of FILE&apos;s lengths: m, cm, mm or in.</source>
        <translation>Die Längeneinheit von FILE: m, cm, mm oder in.</translation>
    </message>
    <message>
        <source>The axis that is up in FILE: y or z.</source>
        <translation>Die Achse, die in FILE nach oben zeigt: y oder z.</translation>
    </message>
    <message>
        <source>It is read in metres, and everything in it is huge. If that is wrong, try --units %1.</source>
        <translation>Die Datei wird in Metern gelesen, und alles darin ist riesig. Falls das nicht stimmt, versuchen Sie --units %1.</translation>
    </message>
    <message>
        <source>It is read with Y up, and its floor stands on edge. If that is wrong, try --up z.</source>
        <translation>Die Datei wird mit Y nach oben gelesen, und ihr Boden steht hochkant. Falls das nicht stimmt, versuchen Sie --up z.</translation>
    </message>
</context>
<context>
    <name>ArrangeCommands</name>
    <message>
        <source>Fell out of the world, and stayed in place: %1.</source>
        <translation>Aus der Welt gefallen und daher am Platz belassen: %1.</translation>
    </message>
    <message>
        <source>Never came to rest: %1.</source>
        <translation>Nicht zur Ruhe gekommen: %1.</translation>
    </message>
    <message>
        <source>Did not fit, and came to rest elsewhere: %1.</source>
        <translation>Aus Platzmangel anderswo liegen geblieben: %1.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Nothing needed to change.</source>
        <translation>Es war keine Änderung nötig.</translation>
    </message>
    <message>
        <source>Select an object that is not locked, and then drop it.</source>
        <translation>Zum Fallenlassen zuerst ein nicht gesperrtes Objekt auswählen.</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>%1 fallen lassen</translation>
    </message>
    <message>
        <source>Settle all</source>
        <translation>Alles absetzen</translation>
    </message>
    <message>
        <source>Scatter over %1</source>
        <translation>Auf %1 verteilen</translation>
    </message>
    <message>
        <source>Write physics</source>
        <translation>Physik schreiben</translation>
    </message>
    <message>
        <source>The scene now holds its colliders, masses and materials. Save to write them to the file.</source>
        <translation>Die Szene enthält jetzt ihre Collider, Massen und Materialien. Beim Speichern werden sie in die Datei geschrieben.</translation>
    </message>
    <message>
        <source>Change physics</source>
        <translation>Physik ändern</translation>
    </message>
    <message>
        <source>Too deep in the scenery to be freed, and left in place: %1.</source>
        <translation>Steckt zu tief in der Umgebung und wurde am Platz belassen: %1.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Arrange glTF scenes by hand, with real physics.</source>
        <translation>glTF-Szenen von Hand anordnen, mit echter Physik.</translation>
    </message>
    <message>
        <source>Subcommands, each with its own --help:</source>
        <translation>Unterbefehle, jeweils mit eigenem --help:</translation>
    </message>
    <message>
        <source>The scene to open. Without one, the last workspace comes back.</source>
        <translation>Die zu öffnende Szene. Ohne Angabe wird der letzte Arbeitsstand wiederhergestellt.</translation>
    </message>
    <message>
        <source>Start in this mode: flight, walk, move or grab.</source>
        <translation>In diesem Modus starten: flight, walk, move oder grab.</translation>
    </message>
    <message>
        <source>Keep settings in this file, and recovery files beside it.</source>
        <translation>Einstellungen in dieser Datei ablegen, Wiederherstellungsdateien daneben.</translation>
    </message>
    <message>
        <source>Size the window so that the 3D view has this many logical pixels.</source>
        <translation>Die Fenstergröße so wählen, dass die 3D-Ansicht so viele logische Pixel hat.</translation>
    </message>
    <message>
        <source>Write one line of JSON for each frame.</source>
        <translation>Für jeden Frame eine Zeile JSON schreiben.</translation>
    </message>
    <message>
        <source>The graphics API to draw with.</source>
        <translation>Die Grafik-API zum Zeichnen.</translation>
    </message>
    <message>
        <source>fell out of the world, and stayed in place: %1</source>
        <translation>aus der Welt gefallen und daher am Platz belassen: %1</translation>
    </message>
    <message>
        <source>never came to rest: %1</source>
        <translation>nicht zur Ruhe gekommen: %1</translation>
    </message>
    <message>
        <source>did not fit, and came to rest elsewhere: %1</source>
        <translation>aus Platzmangel anderswo liegen geblieben: %1</translation>
    </message>
    <message>
        <source>several nodes are named &quot;%1&quot;, such as %2 and %3; give one&apos;s number instead</source>
        <translation>mehrere Knoten heißen „%1“, etwa %2 und %3; stattdessen die Nummer angeben</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Wird simuliert</translation>
    </message>
    <message>
        <source>no node&apos;s name matches &quot;%1&quot;</source>
        <translation>kein Knotenname passt zu „%1“</translation>
    </message>
    <message>
        <source>Settling</source>
        <translation>Wird abgesetzt</translation>
    </message>
    <message>
        <source>no node is named &quot;%1&quot;</source>
        <translation>kein Knoten heißt „%1“</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>Wird verteilt</translation>
    </message>
    <message>
        <source>the name must end in an image format&apos;s suffix, such as .png</source>
        <translation>der Name muss die Endung eines Bildformats haben, etwa .png</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Wird geprüft</translation>
    </message>
    <message>
        <source>%1 (node %2)</source>
        <translation>%1 (Knoten %2)</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>The .gltf or .glb file to write.</source>
        <translation>Die zu schreibende .gltf- oder .glb-Datei.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Das Ergebnis als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Also print the final poses as JSON.</source>
        <translation>Zusätzlich die Endposen als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Store the editor&apos;s colliders, masses and materials in the file.</source>
        <translation>Collider, Massen und Materialien des Editors in der Datei speichern.</translation>
    </message>
    <message>
        <source>Describe a scene.</source>
        <translation>Eine Szene beschreiben.</translation>
    </message>
    <message>
        <source>Write a scene as .gltf or .glb, with its side files.</source>
        <translation>Eine Szene samt Begleitdateien als .gltf oder .glb schreiben.</translation>
    </message>
    <message>
        <source>Draw a scene into an image.</source>
        <translation>Eine Szene als Bild rendern.</translation>
    </message>
    <message>
        <source>The image to write.</source>
        <translation>Das zu schreibende Bild.</translation>
    </message>
    <message>
        <source>The image&apos;s size in pixels.</source>
        <translation>Die Bildgröße in Pixeln.</translation>
    </message>
    <message>
        <source>Run the file&apos;s own physics, and write the poses at the end.</source>
        <translation>Die Physik der Datei simulieren und die Endposen schreiben.</translation>
    </message>
    <message>
        <source>How long to simulate.</source>
        <translation>Die Dauer der Simulation.</translation>
    </message>
    <message>
        <source>Let props fall until all is at rest.</source>
        <translation>Props fallen lassen, bis alles ruht.</translation>
    </message>
    <message>
        <source>Drop only the nodes whose names match. May be repeated.</source>
        <translation>Nur Knoten mit passendem Namen fallen lassen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Spread copies of props over a surface or into a container.</source>
        <translation>Kopien von Props auf einer Oberfläche oder in einem Behälter verteilen.</translation>
    </message>
    <message>
        <source>A model file, a node&apos;s name, or builtin:NAME. May be repeated.</source>
        <translation>Eine Modelldatei, ein Knotenname oder builtin:NAME. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>How many copies in all.</source>
        <translation>Die Gesamtzahl der Kopien.</translation>
    </message>
    <message>
        <source>The name of the node to scatter over.</source>
        <translation>Der Name des Knotens, auf dem verteilt wird.</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>Derselbe Seed liefert dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>The length of each copy&apos;s longest side.</source>
        <translation>Die Länge der längsten Seite jeder Kopie.</translation>
    </message>
    <message>
        <source>The range of a random factor on each copy&apos;s size.</source>
        <translation>Der Bereich eines Zufallsfaktors für die Größe jeder Kopie.</translation>
    </message>
    <message>
        <source>How far each copy may start turned, either way.</source>
        <translation>Wie weit jede Kopie anfangs in beide Richtungen gedreht sein darf.</translation>
    </message>
    <message>
        <source>How far each copy may start tilted.</source>
        <translation>Wie weit jede Kopie anfangs geneigt sein darf.</translation>
    </message>
    <message>
        <source>Write this many scenes, with seeds counting up. Each seed replaces {} in OUT.</source>
        <translation>So viele Szenen mit aufsteigenden Seeds schreiben. Der Seed ersetzt jeweils {} in OUT.</translation>
    </message>
    <message>
        <source>List floating, sunk, overlapping, unstable and out-of-world props.</source>
        <translation>Props auflisten, die schweben, eingesunken sind, sich überlappen, instabil sind oder außerhalb der Welt liegen.</translation>
    </message>
    <message>
        <source>A .gltf or .glb scene.</source>
        <translation>Eine .gltf- oder .glb-Szene.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all of them.</source>
        <translation>Wie viele Kerne verwendet werden. Standard sind alle.</translation>
    </message>
    <message>
        <source>is too deep in the scenery to be freed, and stayed in place: %1</source>
        <translation>steckt zu tief in der Umgebung und blieb am Platz: %1</translation>
    </message>
    <message>
        <source>Props checked: %1</source>
        <translation>Geprüfte Props: %1</translation>
    </message>
    <message>
        <source>A panorama to light the scene with, in place of the sky and the sun.</source>
        <translation>Ein Panorama, das die Szene anstelle von Himmel und Sonne beleuchtet.</translation>
    </message>
    <message>
        <source>How much brighter to draw it. Each stop doubles the light.</source>
        <translation>Wie viel heller gezeichnet wird. Jede Stufe verdoppelt das Licht.</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>&quot;%1&quot; cannot be put inside itself.</source>
        <translation>„%1“ kann nicht in sich selbst eingeordnet werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is also in another scene of this file, so it cannot have a parent.</source>
        <translation>„%1“ gehört auch zu einer anderen Szene dieser Datei und kann daher keinem Knoten untergeordnet werden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be put under a node that is scaled flat.</source>
        <translation>„%1“ kann keinem Knoten untergeordnet werden, der flach skaliert ist.</translation>
    </message>
    <message>
        <source>Part of a skeleton cannot be taken from it, or copied by itself: %1</source>
        <translation>Ein Teil eines Skeletts kann nicht herausgenommen oder einzeln kopiert werden: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no longer in the scene.</source>
        <translation>„%1“ ist nicht mehr in der Szene.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no surface to scatter over.</source>
        <translation>„%1“ hat keine Oberfläche, auf der sich etwas verteilen lässt.</translation>
    </message>
    <message>
        <source>Select two or more objects, and then join them.</source>
        <translation>Wählen Sie zuerst mindestens zwei Objekte aus, die verbunden werden sollen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a body of its own in the file. Set its Body to Static, and then join it.</source>
        <translation>„%1“ hat in der Datei einen eigenen Körper. Stellen Sie „Körper“ auf „Statisch“ und verbinden Sie es dann.</translation>
    </message>
    <message>
        <source>Only an object that is made of several meshes can be split.</source>
        <translation>Nur ein Objekt aus mehreren Meshes kann getrennt werden.</translation>
    </message>
    <message>
        <source>Select what is to be replaced.</source>
        <translation>Zuerst auswählen, was ersetzt werden soll.</translation>
    </message>
    <message>
        <source>The selection has nothing to show, so it cannot be a model.</source>
        <translation>Die Auswahl enthält nichts Sichtbares und kann daher kein Modell sein.</translation>
    </message>
    <message>
        <source>That would add more than %L1 copies.</source>
        <translation>Das würde mehr als %L1 Kopien hinzufügen.</translation>
    </message>
    <message>
        <source>Select two or more things, and then align them.</source>
        <translation>Mindestens zwei Dinge auswählen und dann ausrichten.</translation>
    </message>
    <message>
        <source>Select three or more things, and then distribute them.</source>
        <translation>Mindestens drei Dinge auswählen und dann verteilen.</translation>
    </message>
</context>
<context>
    <name>CommandGate</name>
    <message>
        <source>%1. The command was not carried out.</source>
        <translation>%1. Der Befehl wurde nicht ausgeführt.</translation>
    </message>
</context>
<context>
    <name>Environment</name>
    <message>
        <source>it is not a Radiance .hdr panorama of up to %1 pixels a side</source>
        <translation>sie ist kein Radiance-.hdr-Panorama mit höchstens %1 Pixeln je Seite</translation>
    </message>
    <message>
        <source>its data is damaged</source>
        <translation>die Daten sind beschädigt</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>An internal error occurred (%1).</source>
        <translation>Ein interner Fehler ist aufgetreten (%1).</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>is not a value that glTF allows</source>
        <translation>ist kein in glTF erlaubter Wert</translation>
    </message>
    <message>
        <source>the count is far larger than the file&apos;s data can back</source>
        <translation>die Anzahl ist weit größer, als die Daten der Datei hergeben</translation>
    </message>
    <message>
        <source>reaches past the end of its buffer</source>
        <translation>reicht über das Ende des Buffers hinaus</translation>
    </message>
    <message>
        <source>Meshes with meshopt compression of version 1 are not shown.</source>
        <translation>Meshes mit meshopt-Kompression der Version 1 werden nicht angezeigt.</translation>
    </message>
    <message>
        <source>its buffer has no data</source>
        <translation>der Buffer enthält keine Daten</translation>
    </message>
    <message>
        <source>the compressed data is damaged</source>
        <translation>die komprimierten Daten sind beschädigt</translation>
    </message>
    <message>
        <source>its count of %1 reaches past the end of its buffer view</source>
        <translation>die Anzahl %1 reicht über das Ende der Buffer-View hinaus</translation>
    </message>
    <message>
        <source>indices must be whole numbers</source>
        <translation>Indizes müssen ganze Zahlen sein</translation>
    </message>
    <message>
        <source>index %1 is out of range; the count is %2</source>
        <translation>Index %1 liegt außerhalb des Bereichs; die Anzahl ist %2</translation>
    </message>
    <message>
        <source>its accessor has the wrong type</source>
        <translation>der Accessor hat den falschen Typ</translation>
    </message>
    <message>
        <source>holds a number that is not finite</source>
        <translation>enthält eine nicht endliche Zahl</translation>
    </message>
    <message>
        <source>its data is damaged</source>
        <translation>die Daten sind beschädigt</translation>
    </message>
    <message>
        <source>The file requires the unknown extension %1, so it may look wrong.</source>
        <translation>Die Datei benötigt die unbekannte Erweiterung %1 und wird daher eventuell falsch dargestellt.</translation>
    </message>
    <message>
        <source>The file&apos;s default scene has no meshes. Its other scenes are kept, but not shown.</source>
        <translation>Die Standardszene der Datei hat keine Meshes. Die übrigen Szenen bleiben erhalten, werden aber nicht angezeigt.</translation>
    </message>
    <message>
        <source>there is not enough memory to read it</source>
        <translation>der Arbeitsspeicher reicht zum Lesen nicht aus</translation>
    </message>
    <message>
        <source>this is not a file</source>
        <translation>dies ist keine Datei</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>Datei nicht gefunden</translation>
    </message>
    <message>
        <source>The edits cannot be written into this file&apos;s JSON (%1).</source>
        <translation>Die Änderungen lassen sich nicht in das JSON dieser Datei schreiben (%1).</translation>
    </message>
    <message>
        <source>the import program could not be started: %1</source>
        <translation>das Importprogramm konnte nicht gestartet werden: %1</translation>
    </message>
    <message>
        <source>importing took longer than the limit of five minutes</source>
        <translation>der Import hat das Zeitlimit von fünf Minuten überschritten</translation>
    </message>
    <message>
        <source>the file is damaged, and stopped the import program</source>
        <translation>die Datei ist beschädigt und hat das Importprogramm zum Abbruch gebracht</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>muss ein Objekt sein</translation>
    </message>
    <message>
        <source>has too few elements</source>
        <translation>hat zu wenige Elemente</translation>
    </message>
    <message>
        <source>must be an array</source>
        <translation>muss ein Array sein</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>muss eine Zahl sein</translation>
    </message>
    <message>
        <source>must not be negative</source>
        <translation>darf nicht negativ sein</translation>
    </message>
    <message>
        <source>must be a whole number, zero or more</source>
        <translation>muss eine ganze Zahl ab null sein</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>muss true oder false sein</translation>
    </message>
    <message>
        <source>must be a string</source>
        <translation>muss eine Zeichenkette sein</translation>
    </message>
    <message>
        <source>must hold %1 numbers</source>
        <translation>muss %1 Zahlen enthalten</translation>
    </message>
    <message>
        <source>the number is not finite</source>
        <translation>die Zahl ist nicht endlich</translation>
    </message>
    <message>
        <source>not valid JSON in UTF-8 (%1)</source>
        <translation>kein gültiges JSON in UTF-8 (%1)</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>An image is not shown (%1).</source>
        <translation>Ein Bild wird nicht angezeigt (%1).</translation>
    </message>
    <message>
        <source>its size of %1×%2 pixels is over the limit of %3 a side</source>
        <translation>die Größe von %1×%2 Pixeln überschreitet die Grenze von %3 pro Seite</translation>
    </message>
    <message>
        <source>its size of %1×%2 pixels is more than its data can back</source>
        <translation>die Größe von %1×%2 Pixeln ist mehr, als die Daten hergeben</translation>
    </message>
    <message>
        <source>%1 textures are not shown.</source>
        <translation>%1-Texturen werden nicht angezeigt.</translation>
    </message>
    <message>
        <source>lies farther than 10^12 m from the origin</source>
        <translation>liegt mehr als 10^12 m vom Ursprung entfernt</translation>
    </message>
    <message>
        <source>has fewer elements than POSITION</source>
        <translation>hat weniger Elemente als POSITION</translation>
    </message>
    <message>
        <source>the file is truncated: it ends %1 bytes early</source>
        <translation>die Datei ist unvollständig: Sie endet %1 Bytes zu früh</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself; run &quot;git lfs pull&quot;</source>
        <translation>dies ist ein Git-LFS-Zeiger, nicht die Datei selbst; „git lfs pull“ ausführen</translation>
    </message>
    <message>
        <source>the JSON is larger than the limit of 2 GiB</source>
        <translation>das JSON überschreitet die Grenze von 2 GiB</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>this is not glTF, which is a GLB or a JSON object in UTF-8</source>
        <translation>dies ist kein glTF, also weder ein GLB noch ein JSON-Objekt in UTF-8</translation>
    </message>
    <message>
        <source>this is glTF version %1; only version 2 can be read</source>
        <translation>dies ist glTF-Version %1; nur Version 2 kann gelesen werden</translation>
    </message>
    <message>
        <source>the first chunk of the GLB is not JSON</source>
        <translation>der erste Chunk des GLB ist kein JSON</translation>
    </message>
    <message>
        <source>the file is not an image</source>
        <translation>die Datei ist kein Bild</translation>
    </message>
    <message>
        <source>the file does not look like this scene&apos;s buffer, so it was not read</source>
        <translation>die Datei scheint nicht der Buffer dieser Szene zu sein und wurde daher nicht gelesen</translation>
    </message>
    <message>
        <source>only local files are read, never a network address</source>
        <translation>es werden nur lokale Dateien gelesen, keine Netzwerkadressen</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 4 GiB</source>
        <translation>die Datei überschreitet die Grenze von 4 GiB</translation>
    </message>
    <message>
        <source>the data URI is malformed</source>
        <translation>der Data-URI ist fehlerhaft</translation>
    </message>
    <message>
        <source>the data is truncated: it has %1 of %2 bytes</source>
        <translation>die Daten sind unvollständig: %1 von %2 Bytes vorhanden</translation>
    </message>
    <message>
        <source>this scene has extra GLB chunks that a .gltf cannot hold; save it as .glb</source>
        <translation>diese Szene hat zusätzliche GLB-Chunks, die eine .gltf-Datei nicht aufnehmen kann; bitte als .glb speichern</translation>
    </message>
    <message>
        <source>a GLB cannot be larger than 4 GiB; save the scene as .gltf</source>
        <translation>ein GLB darf nicht größer als 4 GiB sein; bitte die Szene als .gltf speichern</translation>
    </message>
    <message>
        <source>the name must end in .gltf or .glb</source>
        <translation>der Name muss auf .gltf oder .glb enden</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 nodes</source>
        <translation>die Grenze von %1 Knoten ist überschritten</translation>
    </message>
    <message>
        <source>node %1 has two parents, or is part of a cycle</source>
        <translation>Knoten %1 hat zwei Elternknoten oder ist Teil eines Zyklus</translation>
    </message>
    <message>
        <source>is part of a cycle of children</source>
        <translation>ist Teil eines Zyklus von Kindknoten</translation>
    </message>
    <message>
        <source>not saved, since it could not be opened again: %1</source>
        <translation>nicht gespeichert, da sie sich nicht wieder öffnen ließe: %1</translation>
    </message>
    <message>
        <source>a number is not finite, or the JSON is nested too deeply</source>
        <translation>eine Zahl ist nicht endlich, oder das JSON ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>The file has meshes, but none is in its scene and visible.</source>
        <translation>Die Datei enthält Meshes, aber keines ist in ihrer Szene sichtbar.</translation>
    </message>
    <message>
        <source>the file is truncated; copy or export it again</source>
        <translation>die Datei ist unvollständig; kopieren oder exportieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the file holds no mesh</source>
        <translation>die Datei enthält kein Mesh</translation>
    </message>
    <message>
        <source>it cannot be imported (%1)</source>
        <translation>die Datei kann nicht importiert werden (%1)</translation>
    </message>
    <message>
        <source>The file may be truncated: it has points that no face uses.</source>
        <translation>Die Datei ist eventuell unvollständig: Sie enthält Punkte, die zu keiner Fläche gehören.</translation>
    </message>
    <message>
        <source>The material file %1 was not found. Put it beside the model.</source>
        <translation>Die Materialdatei %1 wurde nicht gefunden. Legen Sie sie neben das Modell.</translation>
    </message>
    <message>
        <source>The texture %1 was not found. Put it beside the model.</source>
        <translation>Die Textur %1 wurde nicht gefunden. Legen Sie sie neben das Modell.</translation>
    </message>
    <message>
        <source>The texture %1 is not an image that can be read.</source>
        <translation>Die Textur %1 ist kein lesbares Bild.</translation>
    </message>
    <message>
        <source>The height map %1 is left out, since glTF has only normal maps.</source>
        <translation>Die Höhenkarte %1 wird weggelassen, da glTF nur Normal-Maps kennt.</translation>
    </message>
    <message>
        <source>Points that are not finite numbers are left out, with their faces.</source>
        <translation>Punkte ohne endliche Koordinaten werden samt ihren Flächen weggelassen.</translation>
    </message>
    <message>
        <source>Blend shapes are left out.</source>
        <translation>Blendshapes werden weggelassen.</translation>
    </message>
    <message>
        <source>The rotation of the texture %1 is left out. Export as glTF to keep it.</source>
        <translation>Die Drehung der Textur %1 wird weggelassen. Exportieren Sie als glTF, um sie zu erhalten.</translation>
    </message>
</context>
<context>
    <name>GrabDrag</name>
    <message>
        <source>Grab %1</source>
        <translation>%1 greifen</translation>
    </message>
</context>
<context>
    <name>GraphicsError</name>
    <message>
        <source>A mesh is too large to draw: the limit is 48 million vertices.</source>
        <translation>Ein Mesh ist zu groß zum Zeichnen: Die Grenze liegt bei 48 Millionen Vertices.</translation>
    </message>
    <message>
        <source>No working graphics driver was found (tried: %1). Install your graphics card&apos;s driver or, on Debian and Ubuntu, the packages libgl1-mesa-dri and mesa-vulkan-drivers.</source>
        <translation>Kein funktionierender Grafiktreiber gefunden (versucht: %1). Bitte den Treiber der Grafikkarte installieren oder, unter Debian und Ubuntu, die Pakete libgl1-mesa-dri und mesa-vulkan-drivers.</translation>
    </message>
    <message>
        <source>The graphics device was lost.</source>
        <translation>Die Verbindung zum Grafikgerät ging verloren.</translation>
    </message>
    <message>
        <source>The graphics driver ran out of memory, or lacks a feature that the editor needs.</source>
        <translation>Dem Grafiktreiber fehlt Speicher oder eine Funktion, die der Editor benötigt.</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>Undo history</source>
        <translation>Bearbeitungsverlauf</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>My models</source>
        <translation>Meine Modelle</translation>
    </message>
</context>
<context>
    <name>MoveDrag</name>
    <message>
        <source>Move %1</source>
        <translation>%1 bewegen</translation>
    </message>
</context>
<context>
    <name>ObjectCommands</name>
    <message>
        <source>Paste %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles einblenden</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 gruppieren</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>Gruppe %1 auflösen</translation>
    </message>
    <message>
        <source>Select a group, and then ungroup it.</source>
        <translation>Wählen Sie zuerst die Gruppe aus, die aufgelöst werden soll.</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1 verbinden</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>%1 trennen</translation>
    </message>
</context>
<context>
    <name>Orphan</name>
    <message>
        <source>An editor on &quot;%1&quot; holds unsaved work. If it has stopped, the work comes back when you start the editor again in a few minutes.</source>
        <translation>Ein Editor auf „%1“ hält ungespeicherte Arbeit. Falls er nicht mehr läuft, wird sie wiederhergestellt, wenn der Editor in einigen Minuten neu gestartet wird.</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 ist beschädigt</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered (%1). Its files are in %2.</source>
        <translation>Ungespeicherte Arbeit konnte nicht wiederhergestellt werden (%1). Die Dateien liegen in %2.</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Left rail</source>
        <translation>Linke Leiste</translation>
    </message>
    <message>
        <source>Right rail</source>
        <translation>Rechte Leiste</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Outliner</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
</context>
<context>
    <name>Props</name>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Stool</source>
        <translation>Hocker</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Regal</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Fass</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>Schale</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>Becher</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Flasche</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>the built-in models are: %1</source>
        <translation>die eingebauten Modelle sind: %1</translation>
    </message>
    <message>
        <source>the model has no mesh</source>
        <translation>das Modell hat kein Mesh</translation>
    </message>
    <message>
        <source>The animations, material variants and unknown extensions of &quot;%1&quot; were not added.</source>
        <translation>Animationen, Materialvarianten und unbekannte Erweiterungen von „%1“ wurden nicht übernommen.</translation>
    </message>
    <message>
        <source>With &quot;%1&quot; in it, the scene opens only in programs that read %2.</source>
        <translation>Mit „%1“ lässt sich die Szene nur in Programmen öffnen, die %2 lesen.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Window wall</source>
        <translation>Wand mit Fenster</translation>
    </message>
    <message>
        <source>Doorway wall</source>
        <translation>Wand mit Türöffnung</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Stuhl</translation>
    </message>
</context>
<context>
    <name>QtMessages</name>
    <message>
        <source>Qt cannot go on (%1).</source>
        <translation>Qt kann nicht fortfahren (%1).</translation>
    </message>
    <message>
        <source>Cannot open a display or a graphics driver. Run it on a desktop; on Debian and Ubuntu, install libgl1-mesa-dri, libegl-mesa0, libqt6opengl6 and qt6-qpa-plugins. (%1)</source>
        <translation>Anzeige oder Grafiktreiber lässt sich nicht öffnen. Das Programm auf einem Desktop starten; unter Debian und Ubuntu libgl1-mesa-dri, libegl-mesa0, libqt6opengl6 und qt6-qpa-plugins installieren. (%1)</translation>
    </message>
</context>
<context>
    <name>SandboxActivity</name>
    <message>
        <source>Walk with %1, look with the arrow keys or a drag, and jump with Space.</source>
        <translation>Mit %1 gehen, mit den Pfeiltasten oder durch Ziehen umsehen, mit der Leertaste springen.</translation>
    </message>
    <message>
        <source>Drag a prop to hold it, scroll to push and pull, hold %1 to turn it, and right-click to freeze it.</source>
        <translation>Prop ziehen zum Halten, Mausrad zum Schieben und Heranholen, %1 halten zum Drehen, Rechtsklick zum Einfrieren.</translation>
    </message>
    <message>
        <source>Placing &quot;%1&quot;: scroll to turn it, hold Ctrl for the grid, drag in the view to lay many, and press Escape to stop.</source>
        <translation>„%1“ platzieren: Mausrad dreht, Strg rastet am Raster ein, Ziehen in der Ansicht legt mehrere, Esc beendet.</translation>
    </message>
    <message>
        <source>Fly with %1, go down and up with %2 and %3, hold Shift to hurry, drag to look, Ctrl+drag to orbit, and scroll to dolly.</source>
        <translation>Mit %1 fliegen, mit %2 und %3 sinken und steigen, Umschalt beschleunigt, Ziehen blickt umher, Strg+Ziehen umkreist, Mausrad fährt heran.</translation>
    </message>
    <message>
        <source>Drag an object or a handle, with Shift over surfaces, Ctrl on the grid or %1 from corner to corner; right-drag to fly, and right-click for more.</source>
        <translation>Objekt oder Griff ziehen: mit Umschalt über Flächen, mit Strg im Raster, mit %1 von Ecke zu Ecke. Rechts ziehen fliegt, Rechtsklick bietet mehr.</translation>
    </message>
</context>
<context>
    <name>ScaleDrag</name>
    <message>
        <source>Scale %1</source>
        <translation>%1 skalieren</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>Transaction</name>
    <message>
        <source>&quot;%1&quot; would reach farther than 10^12 m from the origin, so nothing was changed.</source>
        <translation>„%1“ würde weiter als 10^12 m vom Ursprung reichen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a bone, and moves only with its whole skeleton.</source>
        <translation>„%1“ ist ein Knochen und bewegt sich nur mit seinem ganzen Skelett.</translation>
    </message>
</context>
<context>
    <name>TurnDrag</name>
    <message>
        <source>Turn %1</source>
        <translation>%1 drehen</translation>
    </message>
</context>
<context>
    <name>sandbox::AxisIndicator</name>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Click an axis to look along it</source>
        <translation>Auf eine Achse klicken, um an ihr entlangzublicken</translation>
    </message>
</context>
<context>
    <name>sandbox::BuildCommands</name>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>%1 wiederholen</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>%1 ausrichten</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>%1 verteilen</translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation>%1 spiegeln</translation>
    </message>
</context>
<context>
    <name>sandbox::CheckPanel</name>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Alle beheben</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Prop</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>Check finds props that float, are sunk, overlap, would topple, or are out of the world.</source>
        <translation>Die Prüfung findet Props, die schweben, eingesunken sind, sich überlappen, umkippen würden oder außerhalb der Welt liegen.</translation>
    </message>
    <message>
        <source>The scene has changed since any check.</source>
        <translation>Die Szene wurde seit der letzten Prüfung geändert.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Wird geprüft</translation>
    </message>
    <message>
        <source>Floating</source>
        <translation>Schwebt</translation>
    </message>
    <message>
        <source>Sunk</source>
        <translation>Eingesunken</translation>
    </message>
    <message>
        <source>Overlapping</source>
        <translation>Überlappt</translation>
    </message>
    <message>
        <source>Unstable</source>
        <translation>Instabil</translation>
    </message>
    <message>
        <source>Out of the world</source>
        <translation>Außerhalb der Welt</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Problems found: %1</source>
        <translation>Gefundene Probleme: %1</translation>
    </message>
    <message>
        <source>Props checked: %1</source>
        <translation>Geprüfte Props: %1</translation>
    </message>
</context>
<context>
    <name>sandbox::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
</context>
<context>
    <name>sandbox::ConflictsDialog</name>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>%1 was moved on both sides. It is where you put it.</source>
        <translation>%1 wurde auf beiden Seiten bewegt. Die hiesige Lage gilt.</translation>
    </message>
    <message>
        <source>%1 was renamed on both sides. It has your name.</source>
        <translation>%1 wurde auf beiden Seiten umbenannt. Der hiesige Name gilt.</translation>
    </message>
    <message>
        <source>%1 has other settings on each side. It has yours.</source>
        <translation>%1 hat auf jeder Seite andere Einstellungen. Die hiesigen gelten.</translation>
    </message>
    <message>
        <source>%1 was deleted here, but changed in the file. It is kept.</source>
        <translation>%1 wurde hier gelöscht, aber in der Datei geändert. Es bleibt erhalten.</translation>
    </message>
    <message>
        <source>%1 was changed here, but deleted in the file. It is kept.</source>
        <translation>%1 wurde hier geändert, aber in der Datei gelöscht. Es bleibt erhalten.</translation>
    </message>
    <message>
        <source>Take the Other Side</source>
        <translation>Andere Seite übernehmen</translation>
    </message>
    <message>
        <source>Tick those that should take the file&apos;s change, or be deleted after all.</source>
        <translation>Ankreuzen, was die Änderung der Datei übernehmen oder doch gelöscht werden soll.</translation>
    </message>
</context>
<context>
    <name>sandbox::ControlsSheet</name>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Down, up</source>
        <translation>Sinken, steigen</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Drag, arrows</source>
        <translation>Ziehen, Pfeiltasten</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Umsehen</translation>
    </message>
    <message>
        <source>Middle drag</source>
        <translation>Mitteltaste ziehen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Dolly toward the pointer</source>
        <translation>Zum Zeiger fahren</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Hold 1 to 4</source>
        <translation>1 bis 4 halten</translation>
    </message>
    <message>
        <source>Switch mode until released</source>
        <translation>Modus bis zum Loslassen wechseln</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>Auswahl zentrieren</translation>
    </message>
    <message>
        <source>Drop the selection</source>
        <translation>Auswahl fallen lassen</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>Ziehen abbrechen</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Auswahl bewegen</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Umschalt+Ziehen</translation>
    </message>
    <message>
        <source>Over surfaces</source>
        <translation>Über Oberflächen</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Strg+Ziehen</translation>
    </message>
    <message>
        <source>Along or about an axis</source>
        <translation>Entlang oder um eine Achse</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Drag on scenery</source>
        <translation>Auf Umgebung ziehen</translation>
    </message>
    <message>
        <source>Select with a box</source>
        <translation>Mit Rahmen auswählen</translation>
    </message>
    <message>
        <source>Hold the clicked point</source>
        <translation>Am geklickten Punkt halten</translation>
    </message>
    <message>
        <source>Push and pull</source>
        <translation>Schieben und heranholen</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>%1 halten</translation>
    </message>
    <message>
        <source>Turn; with Shift, by 45°</source>
        <translation>Drehen; mit Umschalt um 45°</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Freeze in place</source>
        <translation>An Ort und Stelle einfrieren</translation>
    </message>
    <message>
        <source>Flick</source>
        <translation>Mit Schwung loslassen</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Werfen</translation>
    </message>
    <message>
        <source>Gamepad, in Fly</source>
        <translation>Gamepad, beim Fliegen</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Sticks</translation>
    </message>
    <message>
        <source>Fly and look</source>
        <translation>Fliegen und umsehen</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Group; with Shift, ungroup</source>
        <translation>Gruppieren; mit Umschalt auflösen</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Select inside a group</source>
        <translation>Innerhalb einer Gruppe auswählen</translation>
    </message>
    <message>
        <source>Orbit the selection</source>
        <translation>Auswahl umkreisen</translation>
    </message>
    <message>
        <source>Top, front and side view</source>
        <translation>Von oben, von vorn, von der Seite</translation>
    </message>
    <message>
        <source>On the grid</source>
        <translation>Im Raster</translation>
    </message>
    <message>
        <source>From corner to corner</source>
        <translation>Von Ecke zu Ecke</translation>
    </message>
    <message>
        <source>Move, turn and scale handles</source>
        <translation>Griffe zum Bewegen, Drehen, Skalieren</translation>
    </message>
    <message>
        <source>Local or world axes</source>
        <translation>Lokale oder Weltachsen</translation>
    </message>
    <message>
        <source>Grid on or off, finer, coarser</source>
        <translation>Raster an oder aus, feiner, gröber</translation>
    </message>
    <message>
        <source>Right or middle drag</source>
        <translation>Rechts oder Mitte ziehen</translation>
    </message>
    <message>
        <source>Fly until released</source>
        <translation>Bis zum Loslassen fliegen</translation>
    </message>
    <message>
        <source>Align, distribute, mirror and more</source>
        <translation>Ausrichten, Verteilen, Spiegeln und mehr</translation>
    </message>
    <message>
        <source>Placing from the Library</source>
        <translation>Aus der Bibliothek platzieren</translation>
    </message>
    <message>
        <source>Drag a model</source>
        <translation>Modell ziehen</translation>
    </message>
    <message>
        <source>Place one</source>
        <translation>Eines platzieren</translation>
    </message>
    <message>
        <source>Click a model</source>
        <translation>Modell anklicken</translation>
    </message>
    <message>
        <source>Place one with each click</source>
        <translation>Mit jedem Klick eines platzieren</translation>
    </message>
    <message>
        <source>Drag in the view</source>
        <translation>In der Ansicht ziehen</translation>
    </message>
    <message>
        <source>Lay tiles, walls or a row</source>
        <translation>Fliesen, Wände oder eine Reihe legen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Duplicate, and again as far</source>
        <translation>Duplizieren, dann im gleichen Abstand</translation>
    </message>
    <message>
        <source>Repeat in a line</source>
        <translation>In einer Reihe wiederholen</translation>
    </message>
    <message>
        <source>Repeat in a grid</source>
        <translation>Im Raster wiederholen</translation>
    </message>
    <message>
        <source>Repeat in a circle</source>
        <translation>Im Kreis wiederholen</translation>
    </message>
    <message>
        <source>Replace; with Shift, all of the kind</source>
        <translation>Ersetzen; mit Umschalt alle dieser Art</translation>
    </message>
    <message>
        <source>Select the same</source>
        <translation>Gleiche auswählen</translation>
    </message>
</context>
<context>
    <name>sandbox::Document</name>
    <message>
        <source>Settle</source>
        <translation>Absetzen</translation>
    </message>
</context>
<context>
    <name>sandbox::DragController</name>
    <message>
        <source>An object drag mode must be move or grab, not %1.</source>
        <translation>Der Ziehmodus für Objekte muss move oder grab sein, nicht %1.</translation>
    </message>
</context>
<context>
    <name>sandbox::Editor</name>
    <message>
        <source>Fell out of the world, and went back: %1</source>
        <translation>Aus der Welt gefallen und zurückgesetzt: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked and has no physics body, so it cannot be grabbed.</source>
        <translation>„%1“ ist gesperrt und hat keinen Physikkörper, lässt sich also nicht greifen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is fixed and has no physics body, so it cannot be grabbed.</source>
        <translation>„%1“ ist fixiert und hat keinen Physikkörper, lässt sich also nicht greifen.</translation>
    </message>
    <message>
        <source>Make it a prop</source>
        <translation>Zum Prop machen</translation>
    </message>
    <message>
        <source>Make %1 a prop</source>
        <translation>%1 zum Prop machen</translation>
    </message>
    <message>
        <source>Change role</source>
        <translation>Rolle ändern</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 ausblenden</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 einblenden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will follow once &quot;%2&quot; is done.</source>
        <translation>„%1“ folgt, sobald „%2“ fertig ist.</translation>
    </message>
    <message>
        <source>Change units</source>
        <translation>Einheiten ändern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked, so it stays, and a drag from it selects with a box.</source>
        <translation>„%1“ ist gesperrt und bleibt daher liegen. Ziehen wählt von dort mit einem Rahmen aus.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
</context>
<context>
    <name>sandbox::FileFlow</name>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Saving keeps all of it.</source>
        <translation>Beim Speichern bleibt alles erhalten.</translation>
    </message>
    <message>
        <source>Unsaved edits were recovered after the editor stopped unexpectedly.</source>
        <translation>Ungespeicherte Änderungen wurden wiederhergestellt, nachdem der Editor unerwartet beendet wurde.</translation>
    </message>
    <message>
        <source>Revert…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>Szene öffnen</translation>
    </message>
    <message>
        <source>glTF scenes</source>
        <translation>glTF-Szenen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to this scene?</source>
        <translation>Änderungen an dieser Szene speichern?</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>File Changed on Disk</source>
        <translation>Datei extern geändert</translation>
    </message>
    <message>
        <source>Another program has changed &quot;%1&quot; since it was opened. Replacing it loses those changes.</source>
        <translation>Ein anderes Programm hat „%1“ seit dem Öffnen geändert. Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>Binäres glTF</translation>
    </message>
    <message>
        <source>glTF with side files</source>
        <translation>glTF mit Begleitdateien</translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <translation>Szene speichern unter</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed on disk since then; the newer file is not what you see.</source>
        <translation>„%1“ wurde seitdem auf dem Datenträger geändert; die neuere Datei wird nicht angezeigt.</translation>
    </message>
    <message>
        <source>This scene does not seem to be in metres with Y up. File &gt; Units has all the choices.</source>
        <translation>Diese Szene scheint nicht in Metern mit Y nach oben vorzuliegen. Alle Möglichkeiten stehen unter Datei &gt; Einheiten.</translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation>Lesen als: %1</translation>
    </message>
</context>
<context>
    <name>sandbox::Inspector</name>
    <message>
        <source>Click an object, in the view or in the outliner, to see and change it here.</source>
        <translation>Ein Objekt in der Ansicht oder im Outliner anklicken, um es hier zu sehen und zu ändern.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Frozen until grabbed</source>
        <translation>Eingefroren bis zum Greifen</translation>
    </message>
    <message>
        <source>A prop can be moved and grabbed, a fixed object only moved, and a locked one neither.</source>
        <translation>Ein Prop lässt sich bewegen und greifen, ein fixiertes Objekt nur bewegen, ein gesperrtes keines von beidem.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Unfreeze</source>
        <translation>Einfrieren aufheben</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Change transform</source>
        <translation>Transformation ändern</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Not in the file</source>
        <translation>Nicht in der Datei</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Statisch</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dynamisch</translation>
    </message>
    <message>
        <source>Kinematic</source>
        <translation>Kinematisch</translation>
    </message>
    <message>
        <source>The body that the saved file gives an engine.</source>
        <translation>Der Körper, den die gespeicherte Datei einer Engine vorgibt.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>Konvexe Hülle</translation>
    </message>
    <message>
        <source>Exact mesh</source>
        <translation>Exaktes Mesh</translation>
    </message>
    <message>
        <source>Mass (kg)</source>
        <translation>Masse (kg)</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Elastizität</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Collider</translation>
    </message>
    <message>
        <source>%1, from its shape</source>
        <translation>%1, aus der Form berechnet</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>%1 (automatic)</source>
        <translation>%1 (automatisch)</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Befestigt</translation>
    </message>
    <message>
        <source>It is small enough to carry.</source>
        <translation>Es ist klein genug zum Tragen.</translation>
    </message>
    <message>
        <source>The file&apos;s physics says so.</source>
        <translation>Die Physik der Datei gibt es vor.</translation>
    </message>
    <message>
        <source>It is a floor, or part of one.</source>
        <translation>Es ist ein Boden oder ein Teil davon.</translation>
    </message>
    <message>
        <source>It is a wall, or part of one.</source>
        <translation>Es ist eine Wand oder ein Teil davon.</translation>
    </message>
    <message>
        <source>It is too large to carry.</source>
        <translation>Es ist zu groß zum Tragen.</translation>
    </message>
    <message>
        <source>It is not one solid thing.</source>
        <translation>Es ist kein einzelner fester Körper.</translation>
    </message>
    <message>
        <source>It is attached to the scenery, and bears any load until it is grabbed.</source>
        <translation>Es ist an der Umgebung befestigt und trägt jede Last, bis es gegriffen wird.</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Befestigen</translation>
    </message>
    <message>
        <source>Take down</source>
        <translation>Abnehmen</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>The largest of the three scales. The others keep their proportion to it.</source>
        <translation>Die größte der drei Skalierungen. Die anderen behalten ihr Verhältnis zu ihr.</translation>
    </message>
</context>
<context>
    <name>sandbox::Library</name>
    <message>
        <source>Model folders</source>
        <translation>Modellordner</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Stop Listing %1</source>
        <translation>%1 nicht mehr auflisten</translation>
    </message>
    <message>
        <source>Add a Folder of Models</source>
        <translation>Ordner mit Modellen hinzufügen</translation>
    </message>
    <message>
        <source>Units of %1…</source>
        <translation>Einheiten von %1…</translation>
    </message>
    <message>
        <source>Units of a Folder</source>
        <translation>Einheiten eines Ordners</translation>
    </message>
    <message>
        <source>Every model that is added from this folder is read in these units.</source>
        <translation>Jedes Modell aus diesem Ordner wird in diesen Einheiten gelesen.</translation>
    </message>
    <message>
        <source>Drag a model into the view, or click it to place many.</source>
        <translation>Ein Modell in die Ansicht ziehen, oder anklicken, um mehrere zu platzieren.</translation>
    </message>
    <message>
        <source>Remove from Favourites</source>
        <translation>Aus Favoriten entfernen</translation>
    </message>
    <message>
        <source>Add to Favourites</source>
        <translation>Zu Favoriten hinzufügen</translation>
    </message>
    <message>
        <source>Replace the Selection</source>
        <translation>Auswahl ersetzen</translation>
    </message>
    <message>
        <source>Replace All of the Selected Kind</source>
        <translation>Alle der ausgewählten Art ersetzen</translation>
    </message>
</context>
<context>
    <name>sandbox::LiveReload</name>
    <message>
        <source>The file has changed on disk, but cannot be read, so the scene stays as it was. %1</source>
        <translation>Die Datei wurde geändert, lässt sich aber nicht lesen. Die Szene bleibt, wie sie war. %1</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Reloaded %1, and kept your unsaved edits.</source>
        <translation>%1 wurde neu geladen. Ungespeicherte Änderungen sind erhalten.</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>%1 wurde neu geladen.</translation>
    </message>
    <message>
        <source>Reloaded %1. Changed both there and here: %2.</source>
        <translation>%1 wurde neu geladen. Dort und hier geändert: %2.</translation>
    </message>
    <message>
        <source>Conflicts…</source>
        <translation>Konflikte…</translation>
    </message>
</context>
<context>
    <name>sandbox::LookFields</name>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>Changes only the selection, whatever else has this material. It tints a texture.</source>
        <translation>Ändert nur die Auswahl, auch wenn anderes dieses Material hat. Eine Textur wird eingefärbt.</translation>
    </message>
    <message>
        <source>Recolour %1</source>
        <translation>%1 umfärben</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Strahler</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Range (m)</source>
        <translation>Reichweite (m)</translation>
    </message>
    <message>
        <source>Cone (°)</source>
        <translation>Kegel (°)</translation>
    </message>
    <message>
        <source>Core (°)</source>
        <translation>Kern (°)</translation>
    </message>
    <message>
        <source>In lux for a sun, and in candela for a lamp or a spot.</source>
        <translation>In Lux bei einer Sonne, in Candela bei Lampe oder Strahler.</translation>
    </message>
    <message>
        <source>Change light</source>
        <translation>Licht ändern</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
</context>
<context>
    <name>sandbox::MainWindow</name>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Settle conflicts</source>
        <translation>Konflikte lösen</translation>
    </message>
</context>
<context>
    <name>sandbox::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>An&amp;ordnen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Flat Ground</source>
        <translation>&amp;Ebener Boden</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>&amp;Gelände</translation>
    </message>
    <message>
        <source>&amp;Demo Scene</source>
        <translation>&amp;Demoszene</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Add &amp;Model…</source>
        <translation>&amp;Modell hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>Aus- oder ein&amp;blenden</translation>
    </message>
    <message>
        <source>&amp;Show All</source>
        <translation>Alles ei&amp;nblenden</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Settle &amp;All</source>
        <translation>&amp;Alles absetzen</translation>
    </message>
    <message>
        <source>&amp;Scatter…</source>
        <translation>&amp;Verteilen…</translation>
    </message>
    <message>
        <source>&amp;Check Scene</source>
        <translation>Szene &amp;prüfen</translation>
    </message>
    <message>
        <source>&amp;Write Physics</source>
        <translation>Physik &amp;schreiben</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modus</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>Auswahl &amp;zentrieren</translation>
    </message>
    <message>
        <source>Show &amp;Colliders</source>
        <translation>&amp;Collider anzeigen</translation>
    </message>
    <message>
        <source>Focus the 3D &amp;View</source>
        <translation>3D-&amp;Ansicht fokussieren</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Steuerung</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;About Sandbox Editor</source>
        <translation>Über Sandbox &amp;Editor</translation>
    </message>
    <message>
        <source>Arrange glTF scenes by hand, with real physics. Free software under the MIT licence, built on Qt and Bullet. The German and Japanese texts are model-translated.</source>
        <translation>glTF-Szenen von Hand anordnen, mit echter Physik. Freie Software unter der MIT-Lizenz, auf Basis von Qt und Bullet. Die deutschen und japanischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Add Models</source>
        <translation>Modelle hinzufügen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Select the surface or container to scatter over, and then choose Scatter.</source>
        <translation>Zuerst die Oberfläche oder den Behälter auswählen, dann „Verteilen“ wählen.</translation>
    </message>
    <message>
        <source>Dr&amp;op</source>
        <translation>&amp;Fallen lassen</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Gruppieren</translation>
    </message>
    <message>
        <source>Ungr&amp;oup</source>
        <translation>Gru&amp;ppe auflösen</translation>
    </message>
    <message>
        <source>&amp;Units…</source>
        <translation>&amp;Einheiten…</translation>
    </message>
    <message>
        <source>How to read this scene. Its file keeps its own numbers and axes, and remembers the choice.</source>
        <translation>So wird diese Szene gelesen. Ihre Datei behält die eigenen Zahlen und Achsen und merkt sich die Wahl.</translation>
    </message>
    <message>
        <source>Units of the Scene</source>
        <translation>Einheiten der Szene</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Verbinden</translation>
    </message>
    <message>
        <source>Spli&amp;t</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>Ba&amp;uen</translation>
    </message>
    <message>
        <source>From the &amp;Top</source>
        <translation>Von &amp;oben</translation>
    </message>
    <message>
        <source>From the Fr&amp;ont</source>
        <translation>Von vor&amp;n</translation>
    </message>
    <message>
        <source>From the S&amp;ide</source>
        <translation>Von der S&amp;eite</translation>
    </message>
    <message>
        <source>Replace &amp;With…</source>
        <translation>&amp;Ersetzen durch…</translation>
    </message>
    <message>
        <source>Replace All of This &amp;Kind…</source>
        <translation>Alle dieser A&amp;rt ersetzen…</translation>
    </message>
    <message>
        <source>Select &amp;Same</source>
        <translation>&amp;Gleiche auswählen</translation>
    </message>
    <message>
        <source>Repeat in a &amp;Line…</source>
        <translation>In einer Re&amp;ihe wiederholen…</translation>
    </message>
    <message>
        <source>Repeat in a &amp;Grid…</source>
        <translation>Im Ras&amp;ter wiederholen…</translation>
    </message>
    <message>
        <source>Repeat in a &amp;Circle…</source>
        <translation>Im &amp;Kreis wiederholen…</translation>
    </message>
    <message>
        <source>Save to Li&amp;brary…</source>
        <translation>In &amp;Bibliothek speichern…</translation>
    </message>
    <message>
        <source>&amp;Update From Source</source>
        <translation>Aus &amp;Quelle aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Handles and Snapping</source>
        <translation>Gri&amp;ffe und Einrasten</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>&amp;Ausrichten</translation>
    </message>
    <message>
        <source>&amp;Distribute</source>
        <translation>&amp;Verteilen</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Spiegeln</translation>
    </message>
    <message>
        <source>%1: Low Sides</source>
        <translation>%1: Untere Seiten</translation>
    </message>
    <message>
        <source>%1: Middles</source>
        <translation>%1: Mitten</translation>
    </message>
    <message>
        <source>%1: High Sides</source>
        <translation>%1: Obere Seiten</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Entlang %1</translation>
    </message>
    <message>
        <source>Replace All of This Kind With</source>
        <translation>Alle dieser Art ersetzen durch</translation>
    </message>
    <message>
        <source>Replace With</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save to Library</source>
        <translation>In Bibliothek speichern</translation>
    </message>
    <message>
        <source>Name of the model</source>
        <translation>Name des Modells</translation>
    </message>
    <message>
        <source>&amp;Lighting</source>
        <translation>Be&amp;leuchtung</translation>
    </message>
    <message>
        <source>Exposure: %L1 EV</source>
        <translation>Belichtung: %L1 EV</translation>
    </message>
    <message>
        <source>&amp;Brighter</source>
        <translation>&amp;Heller</translation>
    </message>
    <message>
        <source>&amp;Darker</source>
        <translation>&amp;Dunkler</translation>
    </message>
    <message>
        <source>Choose an &amp;Environment…</source>
        <translation>&amp;Umgebung wählen…</translation>
    </message>
    <message>
        <source>Choose an Environment</source>
        <translation>Umgebung wählen</translation>
    </message>
    <message>
        <source>Radiance panoramas</source>
        <translation>Radiance-Panoramen</translation>
    </message>
    <message>
        <source>Use the Built-in &amp;Sky</source>
        <translation>&amp;Eingebauten Himmel verwenden</translation>
    </message>
    <message>
        <source>Add L&amp;ight</source>
        <translation>&amp;Licht hinzufügen</translation>
    </message>
    <message>
        <source>Add light</source>
        <translation>Licht hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Lamp</source>
        <translation>&amp;Lampe</translation>
    </message>
    <message>
        <source>&amp;Spot</source>
        <translation>&amp;Strahler</translation>
    </message>
    <message>
        <source>S&amp;un</source>
        <translation>S&amp;onne</translation>
    </message>
</context>
<context>
    <name>sandbox::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>sandbox::ModelCommands</name>
    <message>
        <source>it is in none of the Library&apos;s folders</source>
        <translation>sie liegt in keinem Ordner der Bibliothek</translation>
    </message>
    <message>
        <source>the Library&apos;s folders have several files of this name</source>
        <translation>die Ordner der Bibliothek enthalten mehrere Dateien dieses Namens</translation>
    </message>
    <message>
        <source>&quot;%1&quot; seems to need other units (%2). Add Model and Library folders can be given them.</source>
        <translation>„%1“ braucht wohl andere Einheiten (%2). Sie lassen sich bei „Modell hinzufügen“ und für Bibliotheksordner angeben.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Adding a model</source>
        <translation>Modell wird hinzugefügt</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>Nothing here was placed from a model file.</source>
        <translation>Nichts hiervon wurde aus einer Modelldatei platziert.</translation>
    </message>
    <message>
        <source>Update from source</source>
        <translation>Aus Quelle aktualisieren</translation>
    </message>
    <message>
        <source>Models updated: %L1.</source>
        <translation>Aktualisierte Modelle: %L1.</translation>
    </message>
    <message>
        <source>No model&apos;s file has changed.</source>
        <translation>Keine Modelldatei hat sich geändert.</translation>
    </message>
    <message>
        <source>Save to Library</source>
        <translation>In Bibliothek speichern</translation>
    </message>
    <message>
        <source>The Library has a model named &quot;%1&quot;. Replace it?</source>
        <translation>Die Bibliothek enthält schon ein Modell „%1“. Ersetzen?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now in the Library.</source>
        <translation>„%1“ ist jetzt in der Bibliothek.</translation>
    </message>
</context>
<context>
    <name>sandbox::ModelTile</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Models shown</source>
        <translation>Angezeigte Modelle</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>All models</source>
        <translation>Alle Modelle</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt verwendet</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
</context>
<context>
    <name>sandbox::MoveActions</name>
    <message>
        <source>Local Axes</source>
        <translation>Lokale Achsen</translation>
    </message>
    <message>
        <source>About the Pivot</source>
        <translation>Um den Ursprung</translation>
    </message>
    <message>
        <source>Carry What Rests on It</source>
        <translation>Aufliegendes mitnehmen</translation>
    </message>
    <message>
        <source>Show the Grid</source>
        <translation>Raster anzeigen</translation>
    </message>
    <message>
        <source>Finer Grid</source>
        <translation>Feineres Raster</translation>
    </message>
    <message>
        <source>Coarser Grid</source>
        <translation>Gröberes Raster</translation>
    </message>
    <message>
        <source>Snap to Neighbours</source>
        <translation>An Nachbarn einrasten</translation>
    </message>
    <message>
        <source>Grid Size</source>
        <translation>Rastergröße</translation>
    </message>
    <message>
        <source>Move Handles</source>
        <translation>Griffe zum Bewegen</translation>
    </message>
    <message>
        <source>Turn Handles</source>
        <translation>Griffe zum Drehen</translation>
    </message>
    <message>
        <source>Scale Handles</source>
        <translation>Griffe zum Skalieren</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Furniture and Building Pieces</source>
        <translation>Möbel und Bauteile</translation>
    </message>
    <message>
        <source>All Objects</source>
        <translation>Alle Objekte</translation>
    </message>
    <message>
        <source>Options of Move</source>
        <translation>Optionen für Bewegen</translation>
    </message>
</context>
<context>
    <name>sandbox::NumberField</name>
    <message>
        <source>%1 cannot be &quot;%2&quot;; it must be a number from %3 to %4</source>
        <translation>%1 darf nicht „%2“ sein; erwartet wird eine Zahl von %3 bis %4</translation>
    </message>
</context>
<context>
    <name>sandbox::Outliner</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the scene</source>
        <translation>Szene durchsuchen</translation>
    </message>
    <message>
        <source>Scene hierarchy</source>
        <translation>Szenenhierarchie</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>sandbox::OutlinerModel</name>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Prop</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Eingeblendet</translation>
    </message>
    <message>
        <source>Reparent %1</source>
        <translation>%1 umordnen</translation>
    </message>
</context>
<context>
    <name>sandbox::PlacingTool</name>
    <message>
        <source>There is one here already</source>
        <translation>Hier ist schon eines</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>sandbox::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Language, at the next start</source>
        <translation>Sprache, ab nächstem Start</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Human scale</source>
        <translation>Menschliches Maß</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>Augenhöhe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Jump speed</source>
        <translation>Sprunggeschwindigkeit</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Lowest pitch</source>
        <translation>Min. Blickneigung</translation>
    </message>
    <message>
        <source>Highest pitch</source>
        <translation>Max. Blickneigung</translation>
    </message>
    <message>
        <source>Mouse look</source>
        <translation>Mausempfindlichkeit</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Rastergröße</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>sandbox::PreviewActivity</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Keep these poses</source>
        <translation>Posen übernehmen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Keep previewed poses</source>
        <translation>Posen der Vorschau übernehmen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Preview plays the physics stored in the file, and this file has no moving bodies.</source>
        <translation>Die Vorschau spielt die in der Datei gespeicherte Physik ab, aber diese Datei hat keine beweglichen Körper.</translation>
    </message>
    <message>
        <source>Write Physics</source>
        <translation>Physik schreiben</translation>
    </message>
    <message>
        <source>Press Space to play the file&apos;s own physics, and fly with %1; the scene changes only if you keep the poses.</source>
        <translation>Mit der Leertaste die Physik der Datei abspielen, mit %1 fliegen; die Szene ändert sich nur, wenn die Posen übernommen werden.</translation>
    </message>
</context>
<context>
    <name>sandbox::Recovery</name>
    <message>
        <source>Unsaved work is not protected from a crash: %1</source>
        <translation>Ungespeicherte Arbeit ist nicht vor einem Absturz geschützt: %1</translation>
    </message>
</context>
<context>
    <name>sandbox::RepeatDialog</name>
    <message>
        <source>Repeat in a Line</source>
        <translation>In einer Reihe wiederholen</translation>
    </message>
    <message>
        <source>Repeat in a Grid</source>
        <translation>Im Raster wiederholen</translation>
    </message>
    <message>
        <source>Repeat in a Circle</source>
        <translation>Im Kreis wiederholen</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Step (m)</source>
        <translation>Schritt (m)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Column step (m)</source>
        <translation>Spaltenschritt (m)</translation>
    </message>
    <message>
        <source>Row step (m)</source>
        <translation>Zeilenschritt (m)</translation>
    </message>
    <message>
        <source>Radius (m)</source>
        <translation>Radius (m)</translation>
    </message>
    <message>
        <source>Angle (°)</source>
        <translation>Winkel (°)</translation>
    </message>
    <message>
        <source>Around &quot;%1&quot;</source>
        <translation>Um „%1“</translation>
    </message>
    <message>
        <source>Facing the centre</source>
        <translation>Zur Mitte gewandt</translation>
    </message>
    <message>
        <source>%1 needs a number.</source>
        <translation>%1 braucht eine Zahl.</translation>
    </message>
</context>
<context>
    <name>sandbox::SandboxCameraControls</name>
    <message>
        <source>Walk needs a terrain sampler, and there is none.</source>
        <translation>Zum Gehen wird ein Gelände-Sampler benötigt, aber es gibt keinen.</translation>
    </message>
</context>
<context>
    <name>sandbox::SandboxToolbarState</name>
    <message>
        <source>%1 cannot be &quot;%2&quot;; it must be one of: %3</source>
        <translation>%1 darf nicht „%2“ sein; erwartet wird einer dieser Werte: %3</translation>
    </message>
</context>
<context>
    <name>sandbox::SandboxToolbarView</name>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>Greifen</translation>
    </message>
    <message>
        <source>Interaction mode</source>
        <translation>Interaktionsmodus</translation>
    </message>
    <message>
        <source>%1 (%2; hold the key to switch only for a moment)</source>
        <translation>%1 (%2; Taste halten, um nur kurz zu wechseln)</translation>
    </message>
</context>
<context>
    <name>sandbox::ScatterDialog</name>
    <message>
        <source>Scatter</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>Props to scatter</source>
        <translation>Zu verteilende Props</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the props</source>
        <translation>Props durchsuchen</translation>
    </message>
    <message>
        <source>As modelled</source>
        <translation>Wie modelliert</translation>
    </message>
    <message>
        <source>Smallest size</source>
        <translation>Minimale Größe</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>Maximale Größe</translation>
    </message>
    <message>
        <source>Scatter over &quot;%1&quot;</source>
        <translation>Auf „%1“ verteilen</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>Längste Seite</translation>
    </message>
    <message>
        <source>Size range</source>
        <translation>Größenbereich</translation>
    </message>
    <message>
        <source>Turn up to</source>
        <translation>Drehung bis</translation>
    </message>
    <message>
        <source>Tilt up to</source>
        <translation>Neigung bis</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>%1 (in the scene)</source>
        <translation>%1 (in der Szene)</translation>
    </message>
</context>
<context>
    <name>sandbox::Session</name>
    <message>
        <source>A collider could not be fitted. %1</source>
        <translation>Ein Collider konnte nicht angepasst werden. %1</translation>
    </message>
    <message>
        <source>Physics stopped, and everything stays where it is. %1</source>
        <translation>Die Physik wurde angehalten, und alles bleibt, wo es ist. %1</translation>
    </message>
    <message>
        <source>Coming to rest</source>
        <translation>Kommt zur Ruhe</translation>
    </message>
</context>
<context>
    <name>sandbox::Settings</name>
    <message>
        <source>some lines are not in INI form; the file as it was is kept as %1</source>
        <translation>einige Zeilen sind nicht im INI-Format; die ursprüngliche Datei bleibt als %1 erhalten</translation>
    </message>
    <message>
        <source>the file cannot be read or written, so settings will not be kept</source>
        <translation>die Datei kann nicht gelesen oder geschrieben werden, daher bleiben Einstellungen nicht erhalten</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; it must be a number from %3 to %4</source>
        <translation>%1 darf nicht „%2“ sein; erwartet wird eine Zahl von %3 bis %4</translation>
    </message>
</context>
<context>
    <name>sandbox::StatusLine</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Abbrechen (Esc)</translation>
    </message>
</context>
<context>
    <name>sandbox::UnitsFields</name>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Y up</source>
        <translation>Y nach oben</translation>
    </message>
    <message>
        <source>Z up</source>
        <translation>Z nach oben</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Achse nach oben</translation>
    </message>
</context>
<context>
    <name>sandbox::ViewCommands</name>
    <message>
        <source>Walk is set for landscapes, and this scene is the size of a room.</source>
        <translation>Gehen ist auf Landschaften eingestellt, doch diese Szene hat Raumgröße.</translation>
    </message>
    <message>
        <source>Human scale</source>
        <translation>Menschliches Maß</translation>
    </message>
</context>
<context>
    <name>sandbox::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
</context>
</TS>
