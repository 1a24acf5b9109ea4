<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en_GB">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open the &amp;sample</source>
        <translation>Bei&amp;spielfoto öffnen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Au&amp;to exposure, tone and white balance</source>
        <translation>Belichtung, Tonwerte und Weißabgleich a&amp;utomatisch</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Reset &amp;all</source>
        <translation>&amp;Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Voreinstellungen…</translation>
    </message>
    <message>
        <source>Find a &amp;tool</source>
        <translation>Werkzeug &amp;suchen</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Nächstes Bedienelement</translation>
    </message>
    <message>
        <source>Previous control</source>
        <translation>Vorheriges Bedienelement</translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation>&amp;Zuschneiden</translation>
    </message>
    <message>
        <source>Pick &amp;white</source>
        <translation>We&amp;iß aufnehmen</translation>
    </message>
    <message>
        <source>Lying or standing</source>
        <translation>Quer- oder Hochformat</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Heal and clone</source>
        <translation>Reparieren und &amp;klonen</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>&amp;Masks</source>
        <translation>&amp;Masken</translation>
    </message>
    <message>
        <source>New &amp;brush mask</source>
        <translation>Neue &amp;Pinselmaske</translation>
    </message>
    <message>
        <source>New &amp;linear gradient</source>
        <translation>Neuer &amp;linearer Verlauf</translation>
    </message>
    <message>
        <source>New radial &amp;gradient</source>
        <translation>Neuer ra&amp;dialer Verlauf</translation>
    </message>
    <message>
        <source>Mask &amp;overlay</source>
        <translation>&amp;Maskenüberlagerung</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Softer brush</source>
        <translation>Weicherer Pinsel</translation>
    </message>
    <message>
        <source>Harder brush</source>
        <translation>Härterer Pinsel</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Fit or 100%</source>
        <translation>Einpassen oder 100 %</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;100%</source>
        <translation>&amp;100 %</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>&amp;Vorher</translation>
    </message>
    <message>
        <source>&amp;Side by side</source>
        <translation>&amp;Nebeneinander</translation>
    </message>
    <message>
        <source>&amp;Clipping warning</source>
        <translation>&amp;Clipping-Warnung</translation>
    </message>
    <message>
        <source>Focus pea&amp;king</source>
        <translation>&amp;Fokus-Peaking</translation>
    </message>
    <message>
        <source>&amp;Hide panels</source>
        <translation>&amp;Bedienfelder ausblenden</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>V&amp;ollbild</translation>
    </message>
    <message>
        <source>Run se&amp;lf-test</source>
        <translation>&amp;Selbsttest starten</translation>
    </message>
    <message>
        <source>OpenCL &amp;failures…</source>
        <translation>OpenCL-&amp;Fehler…</translation>
    </message>
    <message>
        <source>Try OpenCL &amp;again</source>
        <translation>OpenCL &amp;erneut versuchen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Next of all controls</source>
        <translation>Nächstes aller Bedienelemente</translation>
    </message>
    <message>
        <source>Previous of all controls</source>
        <translation>Vorheriges aller Bedienelemente</translation>
    </message>
    <message>
        <source>Copy &amp;system report</source>
        <translation>&amp;Systembericht kopieren</translation>
    </message>
    <message>
        <source>&amp;About Calotype</source>
        <translation>Über &amp;Calotype</translation>
    </message>
    <message>
        <source>Opens a photo with its folder. The original is never changed.</source>
        <translation>Öffnet ein Foto samt Ordner. Das Original wird nie verändert.</translation>
    </message>
    <message>
        <source>Shows a folder&apos;s photos as a grid. There is no import.</source>
        <translation>Zeigt die Fotos eines Ordners als Raster. Ein Import ist nicht nötig.</translation>
    </message>
    <message>
        <source>Opens a photo to try the tools on.</source>
        <translation>Öffnet ein Foto zum Ausprobieren der Werkzeuge.</translation>
    </message>
    <message>
        <source>Takes back the last step. The history keeps it.</source>
        <translation>Nimmt den letzten Schritt zurück. Er bleibt im Protokoll.</translation>
    </message>
    <message>
        <source>Brings back the step that was undone.</source>
        <translation>Stellt den zurückgenommenen Schritt wieder her.</translation>
    </message>
    <message>
        <source>Sets them from the picture, as one step.</source>
        <translation>Stellt sie anhand des Bildes ein, in einem Schritt.</translation>
    </message>
    <message>
        <source>Returns the photo to how it first opened. That can be undone.</source>
        <translation>Setzt das Foto auf den Stand beim ersten Öffnen zurück. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>The device, its memory and the language.</source>
        <translation>Das Gerät, sein Speicher und die Sprache.</translation>
    </message>
    <message>
        <source>Cuts away the edges, and rotates or straightens the picture.</source>
        <translation>Schneidet die Ränder ab und dreht oder begradigt das Bild.</translation>
    </message>
    <message>
        <source>Removes a colour cast: click something that should be grey.</source>
        <translation>Entfernt einen Farbstich: auf etwas klicken, das grau sein soll.</translation>
    </message>
    <message>
        <source>Swaps the width and the height of the crop.</source>
        <translation>Tauscht Breite und Höhe des Zuschnitts.</translation>
    </message>
    <message>
        <source>Keeps the changes, and puts the tool away.</source>
        <translation>Übernimmt die Änderungen und schließt das Werkzeug.</translation>
    </message>
    <message>
        <source>Covers dust and blemishes with another part of the picture.</source>
        <translation>Überdeckt Staub und Makel mit einem anderen Teil des Bildes.</translation>
    </message>
    <message>
        <source>Changes only a part of the picture.</source>
        <translation>Ändert nur einen Teil des Bildes.</translation>
    </message>
    <message>
        <source>Tints the part that the mask covers. It is not exported.</source>
        <translation>Färbt den Bereich der Maske ein. Wird nicht exportiert.</translation>
    </message>
    <message>
        <source>Shows the photo as it first opened, with your crop.</source>
        <translation>Zeigt das Foto wie beim ersten Öffnen, mit Ihrem Zuschnitt.</translation>
    </message>
    <message>
        <source>Shows the photo before and after your edit.</source>
        <translation>Zeigt das Foto vor und nach der Bearbeitung.</translation>
    </message>
    <message>
        <source>Paints clipped highlights red and clipped shadows blue. It is not exported.</source>
        <translation>Färbt beschnittene Lichter rot und beschnittene Tiefen blau. Wird nicht exportiert.</translation>
    </message>
    <message>
        <source>Paints sharp edges green. It is not exported.</source>
        <translation>Färbt scharfe Kanten grün. Wird nicht exportiert.</translation>
    </message>
    <message>
        <source>Check each OpenCL kernel against the CPU</source>
        <translation>Jeden OpenCL-Kernel mit der CPU vergleichen</translation>
    </message>
    <message>
        <source>All that has gone wrong with OpenCL since Calotype started</source>
        <translation>Alle OpenCL-Fehler seit dem Start von Calotype</translation>
    </message>
    <message>
        <source>Start the OpenCL device afresh</source>
        <translation>Das OpenCL-Gerät neu starten</translation>
    </message>
    <message>
        <source>Copies versions, devices and their failures, for a bug report.</source>
        <translation>Kopiert Versionen, Geräte und deren Fehler für einen Fehlerbericht.</translation>
    </message>
    <message>
        <source>Saves the edited picture as a new file, such as a JPEG.</source>
        <translation>Speichert das bearbeitete Bild als neue Datei, etwa als JPEG.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Apply a preset</source>
        <translation>Preset anwenden</translation>
    </message>
</context>
<context>
    <name>CompareActions</name>
    <message>
        <source>&amp;Compare devices</source>
        <translation>&amp;Geräte vergleichen</translation>
    </message>
    <message>
        <source>Compare &amp;history steps</source>
        <translation>&amp;Protokollschritte vergleichen</translation>
    </message>
    <message>
        <source>Compare &amp;view</source>
        <translation>&amp;Vergleichsansicht</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>Ge&amp;teilt</translation>
    </message>
    <message>
        <source>Side &amp;by side</source>
        <translation>&amp;Nebeneinander</translation>
    </message>
    <message>
        <source>&amp;Flicker</source>
        <translation>&amp;Wechsel</translation>
    </message>
    <message>
        <source>&amp;Difference</source>
        <translation>&amp;Differenz</translation>
    </message>
    <message>
        <source>Show the &amp;other side</source>
        <translation>Andere &amp;Seite zeigen</translation>
    </message>
    <message>
        <source>Swap &amp;A and B</source>
        <translation>&amp;A und B tauschen</translation>
    </message>
    <message>
        <source>Jump to the &amp;worst pixel</source>
        <translation>Zum schlechtesten &amp;Pixel springen</translation>
    </message>
    <message>
        <source>&amp;More gain</source>
        <translation>&amp;Mehr Verstärkung</translation>
    </message>
    <message>
        <source>&amp;Less gain</source>
        <translation>Weni&amp;ger Verstärkung</translation>
    </message>
    <message>
        <source>Fit the &amp;gain to the largest error</source>
        <translation>Verstärkung an den größten &amp;Fehler anpassen</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Open a folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Open a photo</source>
        <translation>Foto öffnen</translation>
    </message>
    <message>
        <source>Photos (%1);;All files (*)</source>
        <translation>Fotos (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>About Calotype</source>
        <translation>Über Calotype</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Calotype %1&lt;/h3&gt;&lt;p&gt;A fast photo editor. It is free software, under the GNU General Public License, version 3 or later.&lt;/p&gt;&lt;p&gt;The sample photo is by Clemens Engelhardt (CC0).&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Calotype %1&lt;/h3&gt;&lt;p&gt;Ein schneller Fotoeditor. Er ist freie Software unter der GNU General Public License, Version 3 oder höher.&lt;/p&gt;&lt;p&gt;Das Beispielfoto stammt von Clemens Engelhardt (CC0).&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Edits are not saved</source>
        <translation>Bearbeitungen nicht gespeichert</translation>
    </message>
    <message>
        <source>Some edits could not be saved anywhere. Calotype keeps trying while it is open. Close it, and lose them?</source>
        <translation>Einige Bearbeitungen konnten nirgends gespeichert werden. Calotype versucht es weiter, solange es geöffnet ist. Trotzdem schließen und sie verlieren?</translation>
    </message>
    <message>
        <source>Work is under way</source>
        <translation>Vorgänge laufen noch</translation>
    </message>
    <message>
        <source>Some photos are still being exported or changed.</source>
        <translation>Einige Fotos werden noch exportiert oder geändert.</translation>
    </message>
    <message>
        <source>&amp;Quit, and leave the rest</source>
        <translation>&amp;Beenden, Rest auslassen</translation>
    </message>
    <message>
        <source>Keep &amp;working</source>
        <translation>&amp;Weiterarbeiten</translation>
    </message>
    <message>
        <source>This translation was made by a machine, and no native speaker has checked it.</source>
        <translation>Diese Übersetzung ist maschinell erstellt und nicht muttersprachlich geprüft.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Keep within edges</source>
        <translation>Kanten beachten</translation>
    </message>
    <message>
        <source>Paints only what is like the colours under the brush&apos;s middle.</source>
        <translation>Malt nur, was den Farben unter der Pinselmitte ähnelt.</translation>
    </message>
    <message>
        <source>Show dust</source>
        <translation>Staub zeigen</translation>
    </message>
    <message>
        <source>Hides the picture, and makes small, faint shadows stand out.</source>
        <translation>Blendet das Bild aus und hebt kleine, schwache Schatten hervor.</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>Raise it until faint dust shows, but not the noise.</source>
        <translation>Erhöhen, bis schwacher Staub sichtbar wird, aber nicht das Rauschen.</translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>gaussian_blur.sigma</extracomment>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Against the photo&apos;s longer side. The wheel changes it too, and so do [ and ].</source>
        <translation>Relativ zur langen Seite des Fotos. Auch mit dem Mausrad oder mit [ und ] änderbar.</translation>
    </message>
    <message>
        <source>Sensor levels</source>
        <extracomment>raw_levels</extracomment>
        <translation>Sensorpegel</translation>
    </message>
    <message>
        <source>Corrects the black and white levels that the camera recorded.</source>
        <extracomment>raw_levels</extracomment>
        <translation>Korrigiert den von der Kamera gespeicherten Schwarz- und Weißpegel.</translation>
    </message>
    <message>
        <source>Black offset</source>
        <extracomment>raw_levels.black_offset</extracomment>
        <translation>Schwarzversatz</translation>
    </message>
    <message>
        <source>Raise it if the deepest shadows are magenta, lower it if they are green.</source>
        <extracomment>raw_levels.black_offset</extracomment>
        <translation>Erhöhen, wenn die dunkelsten Tiefen magenta sind; verringern, wenn sie grün sind.</translation>
    </message>
    <message>
        <source>White level</source>
        <extracomment>raw_levels.white_percent</extracomment>
        <translation>Weißpegel</translation>
    </message>
    <message>
        <source>Lower it if blown highlights are pink.</source>
        <extracomment>raw_levels.white_percent</extracomment>
        <translation>Verringern, wenn ausgebrannte Lichter rosa sind.</translation>
    </message>
    <message>
        <source>Hot pixels</source>
        <extracomment>hot_pixels</extracomment>
        <translation>Hotpixel</translation>
    </message>
    <message>
        <source>Removes the coloured dots that stuck or dead photosites leave, most of all in long exposures.</source>
        <extracomment>hot_pixels</extracomment>
        <translation>Entfernt die farbigen Punkte hängender oder toter Sensorpixel, vor allem bei Langzeitbelichtungen.</translation>
    </message>
    <message>
        <source>dead pixels, stuck pixels, bad pixels</source>
        <extracomment>hot_pixels</extracomment>
        <translation>tote pixel, defekte pixel, pixelfehler, hängende pixel</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>hot_pixels.strength</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Raise it to catch fainter dots. Lower it if the sharpest stars or glints fade.</source>
        <extracomment>hot_pixels.strength</extracomment>
        <translation>Erhöhen, um schwächere Punkte zu erfassen. Verringern, wenn die schärfsten Sterne oder Glanzlichter verblassen.</translation>
    </message>
    <message>
        <source>Highlight recovery</source>
        <extracomment>highlights</extracomment>
        <translation>Lichter wiederherstellen</translation>
    </message>
    <message>
        <source>Decides what becomes of highlights that were too bright for the sensor.</source>
        <extracomment>highlights</extracomment>
        <translation>Bestimmt, was aus Lichtern wird, die für den Sensor zu hell waren.</translation>
    </message>
    <message>
        <source>Method</source>
        <extracomment>highlights.method</extracomment>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Clip cuts all colours where the first one ends. Rebuild keeps the detail that the others still have.</source>
        <extracomment>highlights.method</extracomment>
        <translation>„Abschneiden“ kappt alle Farben dort, wo die erste endet. „Rekonstruieren“ erhält die Zeichnung, die die anderen noch haben.</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>highlights.method</extracomment>
        <translation>Abschneiden</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <extracomment>highlights.method</extracomment>
        <translation>Rekonstruieren</translation>
    </message>
    <message>
        <source>Demosaic</source>
        <extracomment>demosaic</extracomment>
        <translation>Demosaicing</translation>
    </message>
    <message>
        <source>Fills in the two colours that each photosite did not see.</source>
        <extracomment>demosaic</extracomment>
        <translation>Ergänzt die zwei Farben, die ein Sensorpixel jeweils nicht erfasst hat.</translation>
    </message>
    <message>
        <source>Automatic is Directional, which follows edges and fine lines. Best is Refined, which is slower and a little cleaner between strong colours. Bilinear is soft, and fringes at edges.</source>
        <extracomment>demosaic.method</extracomment>
        <translation>„Automatisch“ ist „Gerichtet“, das Kanten und feinen Linien folgt. „Beste“ ist „Verfeinert“: langsamer und zwischen kräftigen Farben etwas sauberer. „Bilinear“ ist weich und erzeugt Säume an Kanten.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Directional</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Gerichtet</translation>
    </message>
    <message>
        <source>Refined</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Verfeinert</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Bilinear</translation>
    </message>
    <message>
        <source>Noise reduction</source>
        <extracomment>denoise</extracomment>
        <translation>Rauschreduzierung</translation>
    </message>
    <message>
        <source>Removes grain and blotches of colour, as far as the photo&apos;s measured noise calls for.</source>
        <extracomment>denoise</extracomment>
        <translation>Entfernt Korn und Farbflecken, soweit das gemessene Rauschen des Fotos es erfordert.</translation>
    </message>
    <message>
        <source>NR, denoise, profiled denoise, colour noise, high ISO</source>
        <extracomment>denoise</extracomment>
        <translation>NR, entrauschen, rauschunterdrückung, rauschminderung, farbrauschen, hohe ISO, denoise</translation>
    </message>
    <message>
        <source>Luminance</source>
        <extracomment>denoise.luminance</extracomment>
        <translation>Luminanz</translation>
    </message>
    <message>
        <source>Smooths grain. At 50 it matches the measured noise; above, faint texture goes too.</source>
        <extracomment>denoise.luminance</extracomment>
        <translation>Glättet das Korn. 50 entspricht dem gemessenen Rauschen; darüber geht auch schwache Struktur verloren.</translation>
    </message>
    <message>
        <source>Detail</source>
        <extracomment>denoise.detail</extracomment>
        <translation>Details</translation>
    </message>
    <message>
        <source>Keeps faint texture, and with it an even grain: at 100, half of both.</source>
        <extracomment>denoise.detail</extracomment>
        <translation>Erhält schwache Struktur und damit ein gleichmäßiges Korn: bei 100 je die Hälfte.</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>denoise.color</extracomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Removes specks and blotches of colour. Above 50, small faint colours fade too.</source>
        <extracomment>denoise.color</extracomment>
        <translation>Entfernt Farbsprenkel und Farbflecken. Über 50 verblassen auch kleine, schwache Farbdetails.</translation>
    </message>
    <message>
        <source>Noise in highlights</source>
        <extracomment>denoise.shot_noise</extracomment>
        <translation>Rauschen in Lichtern</translation>
    </message>
    <message>
        <source>The noise at white, as measured in the photo. Raise it to smooth bright parts more.</source>
        <extracomment>denoise.shot_noise</extracomment>
        <translation>Das im Foto gemessene Rauschen bei Weiß. Erhöhen, um helle Bereiche stärker zu glätten.</translation>
    </message>
    <message>
        <source>Noise in shadows</source>
        <extracomment>denoise.read_noise</extracomment>
        <translation>Rauschen in Tiefen</translation>
    </message>
    <message>
        <source>The noise at black, as measured in the photo. Raise it to smooth shadows more.</source>
        <extracomment>denoise.read_noise</extracomment>
        <translation>Das im Foto gemessene Rauschen bei Schwarz. Erhöhen, um die Tiefen stärker zu glätten.</translation>
    </message>
    <message>
        <source>Noise in colour</source>
        <extracomment>denoise.color_noise</extracomment>
        <translation>Rauschen in Farben</translation>
    </message>
    <message>
        <source>How noisy colour is beside brightness, as measured in the photo. A raw has 1.</source>
        <extracomment>denoise.color_noise</extracomment>
        <translation>Das im Foto gemessene Farbrauschen im Verhältnis zum Helligkeitsrauschen. Bei RAW ist es 1.</translation>
    </message>
    <message>
        <source>Defringe</source>
        <extracomment>defringe</extracomment>
        <translation>Farbsäume entfernen</translation>
    </message>
    <message>
        <source>Removes the purple and green rims that a lens draws along bright edges.</source>
        <extracomment>defringe</extracomment>
        <translation>Entfernt die lila und grünen Säume, die ein Objektiv an hellen Kanten erzeugt.</translation>
    </message>
    <message>
        <source>purple fringing, axial chromatic aberration, LoCA</source>
        <extracomment>defringe</extracomment>
        <translation>rand entfernen, lila farbsaum, farblängsfehler, axiale chromatische aberration, LoCA, purple fringing, defringe</translation>
    </message>
    <message>
        <source>Purple amount</source>
        <extracomment>defringe.purple</extracomment>
        <translation>Stärke Lila</translation>
    </message>
    <message>
        <source>How much of their colour purple fringes lose.</source>
        <extracomment>defringe.purple</extracomment>
        <translation>Wie viel Farbe lila Säume verlieren.</translation>
    </message>
    <message>
        <source>Purple hue</source>
        <extracomment>defringe.purple_hue</extracomment>
        <translation>Farbton Lila</translation>
    </message>
    <message>
        <source>The colour of those fringes, from blue to crimson.</source>
        <extracomment>defringe.purple_hue</extracomment>
        <translation>Die Farbe dieser Säume, von Blau bis Karminrot.</translation>
    </message>
    <message>
        <source>Green amount</source>
        <extracomment>defringe.green</extracomment>
        <translation>Stärke Grün</translation>
    </message>
    <message>
        <source>How much of their colour green fringes lose. Lower it if thin leaves turn grey.</source>
        <extracomment>defringe.green</extracomment>
        <translation>Wie viel Farbe grüne Säume verlieren. Verringern, wenn schmale Blätter grau werden.</translation>
    </message>
    <message>
        <source>Green hue</source>
        <extracomment>defringe.green_hue</extracomment>
        <translation>Farbton Grün</translation>
    </message>
    <message>
        <source>The colour of those fringes, from yellow to cyan.</source>
        <extracomment>defringe.green_hue</extracomment>
        <translation>Die Farbe dieser Säume, von Gelb bis Cyan.</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>defringe.width</extracomment>
        <translation>Breite</translation>
    </message>
    <message>
        <source>How far fringes reach from an edge. Things over twice as wide keep their colour.</source>
        <extracomment>defringe.width</extracomment>
        <translation>Wie weit Säume von einer Kante aus reichen. Was mehr als doppelt so breit ist, behält seine Farbe.</translation>
    </message>
    <message>
        <source>px</source>
        <extracomment>defringe.width</extracomment>
        <translation>px</translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>defringe.threshold</extracomment>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>How strong an edge must be. Raise it if small coloured things fade.</source>
        <extracomment>defringe.threshold</extracomment>
        <translation>Wie stark eine Kante sein muss. Erhöhen, wenn kleine farbige Objekte verblassen.</translation>
    </message>
    <message>
        <source>Sharpening</source>
        <extracomment>sharpen</extracomment>
        <translation>Schärfen</translation>
    </message>
    <message>
        <source>Restores what the lens and the sensor blurred, and makes edges crisper. Judge it at 100%.</source>
        <extracomment>sharpen</extracomment>
        <translation>Stellt wieder her, was Objektiv und Sensor verwischt haben, und schärft Kanten. Bei 100 % beurteilen.</translation>
    </message>
    <message>
        <source>sharpen, unsharp mask, USM, deconvolution, deblur</source>
        <extracomment>sharpen</extracomment>
        <translation>schärfe, nachschärfen, unscharf maskieren, USM, dekonvolution, entfaltung</translation>
    </message>
    <message>
        <source>Amount</source>
        <extracomment>sharpen.amount</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Raises the contrast of edges.</source>
        <extracomment>sharpen.amount</extracomment>
        <translation>Erhöht den Kantenkontrast.</translation>
    </message>
    <message>
        <source>Radius</source>
        <extracomment>sharpen.radius</extracomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>The width of the edges that Amount works on: small for foliage, larger for faces.</source>
        <extracomment>sharpen.radius</extracomment>
        <translation>Die Breite der Kanten, auf die „Stärke“ wirkt: klein für Laub, größer für Gesichter.</translation>
    </message>
    <message>
        <source>Low values steepen edges with no halo. High values bring out fine texture too.</source>
        <extracomment>sharpen.detail</extracomment>
        <translation>Niedrige Werte machen Kanten steiler, ohne Halos. Hohe Werte betonen auch feine Struktur.</translation>
    </message>
    <message>
        <source>Masking</source>
        <extracomment>sharpen.masking</extracomment>
        <translation>Maskieren</translation>
    </message>
    <message>
        <source>Keeps Amount to ever stronger edges, and away from skin and sky.</source>
        <extracomment>sharpen.masking</extracomment>
        <translation>Beschränkt „Stärke“ auf immer kräftigere Kanten und schont Haut und Himmel.</translation>
    </message>
    <message>
        <source>Capture sharpening</source>
        <extracomment>sharpen.capture</extracomment>
        <translation>Eingangsschärfung</translation>
    </message>
    <message>
        <source>How much of the blur of the lens and the sensor is undone.</source>
        <extracomment>sharpen.capture</extracomment>
        <translation>Wie viel der Unschärfe von Objektiv und Sensor ausgeglichen wird.</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <extracomment>sharpen.capture_radius</extracomment>
        <translation>Eingangsradius</translation>
    </message>
    <message>
        <source>The width of that blur. Raise it for a soft lens or a small aperture.</source>
        <extracomment>sharpen.capture_radius</extracomment>
        <translation>Die Breite dieser Unschärfe. Bei weichem Objektiv oder kleiner Blendenöffnung erhöhen.</translation>
    </message>
    <message>
        <source>Noise floor</source>
        <extracomment>sharpen.noise_floor</extracomment>
        <translation>Rauschschwelle</translation>
    </message>
    <message>
        <source>Texture as faint as this is not sharpened. It starts at the photo&apos;s measured noise.</source>
        <extracomment>sharpen.noise_floor</extracomment>
        <translation>So schwache Struktur wird nicht geschärft. Ausgangswert ist das gemessene Rauschen des Fotos.</translation>
    </message>
    <message>
        <source>Retouching</source>
        <extracomment>retouch</extracomment>
        <translation>Retusche</translation>
    </message>
    <message>
        <source>Covers dust, blemishes and small things with another part of the picture.</source>
        <extracomment>retouch</extracomment>
        <translation>Überdeckt Staub, Makel und kleine Objekte mit einem anderen Teil des Bildes.</translation>
    </message>
    <message>
        <source>heal, clone, spot removal, dust, stamp, remove</source>
        <extracomment>retouch</extracomment>
        <translation>reparieren, klonen, bereichsreparatur, fleckenentfernung, staub, sensorflecken, kopierstempel, entfernen</translation>
    </message>
    <message>
        <source>Spots</source>
        <extracomment>retouch.spots</extracomment>
        <translation>Stellen</translation>
    </message>
    <message>
        <source>The places to cover, and where to copy from.</source>
        <extracomment>retouch.spots</extracomment>
        <translation>Die zu überdeckenden Stellen und ihre Quellen.</translation>
    </message>
    <message>
        <source>Lens correction</source>
        <extracomment>lens</extracomment>
        <translation>Objektivkorrektur</translation>
    </message>
    <message>
        <source>Undoes what the lens did: bent lines, coloured fringes toward the edges, and dark corners.</source>
        <extracomment>lens</extracomment>
        <translation>Gleicht Objektivfehler aus: gebogene Linien, Farbsäume zum Rand hin und dunkle Ecken.</translation>
    </message>
    <message>
        <source>lensfun, lens profile, barrel, pincushion, chromatic aberration, CA, TCA, falloff</source>
        <extracomment>lens</extracomment>
        <translation>lensfun, objektivprofil, verzerrung, tonnenförmig, kissenförmig, chromatische aberration, farbquerfehler, CA, TCA, randabschattung</translation>
    </message>
    <message>
        <source>Lens</source>
        <extracomment>lens.profile</extracomment>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>The lens whose measurements are used. They are kept with the edit.</source>
        <extracomment>lens.profile</extracomment>
        <translation>Das Objektiv, dessen Messwerte verwendet werden. Sie werden mit der Bearbeitung gespeichert.</translation>
    </message>
    <message>
        <source>Profile distortion</source>
        <extracomment>lens.profile_distortion</extracomment>
        <translation>Profil: Verzeichnung</translation>
    </message>
    <message>
        <source>How much of the lens&apos;s measured distortion is undone.</source>
        <extracomment>lens.profile_distortion</extracomment>
        <translation>Wie viel der gemessenen Verzeichnung des Objektivs ausgeglichen wird.</translation>
    </message>
    <message>
        <source>Profile vignetting</source>
        <extracomment>lens.profile_vignetting</extracomment>
        <translation>Profil: Vignettierung</translation>
    </message>
    <message>
        <source>How much of the lens&apos;s measured loss of light is made up for.</source>
        <extracomment>lens.profile_vignetting</extracomment>
        <translation>Wie viel des gemessenen Lichtabfalls des Objektivs ausgeglichen wird.</translation>
    </message>
    <message>
        <source>Profile chromatic aberration</source>
        <extracomment>lens.profile_aberration</extracomment>
        <translation>Profil: chrom. Aberration</translation>
    </message>
    <message>
        <source>Closes the coloured fringes that were measured for the lens.</source>
        <extracomment>lens.profile_aberration</extracomment>
        <translation>Beseitigt die für das Objektiv gemessenen Farbsäume.</translation>
    </message>
    <message>
        <source>Distortion</source>
        <extracomment>lens.distortion</extracomment>
        <translation>Verzeichnung</translation>
    </message>
    <message>
        <source>Above 0 straightens lines that bulge outward, and below 0 lines that bend inward.</source>
        <extracomment>lens.distortion</extracomment>
        <translation>Begradigt über 0 nach außen gewölbte Linien, unter 0 nach innen gebogene.</translation>
    </message>
    <message>
        <source>Red and cyan fringes</source>
        <extracomment>lens.red_cyan</extracomment>
        <translation>Rot/Cyan-Säume</translation>
    </message>
    <message>
        <source>Above 0 draws red toward the middle of the picture.</source>
        <extracomment>lens.red_cyan</extracomment>
        <translation>Zieht über 0 Rot zur Bildmitte hin.</translation>
    </message>
    <message>
        <source>Blue and yellow fringes</source>
        <extracomment>lens.blue_yellow</extracomment>
        <translation>Blau/Gelb-Säume</translation>
    </message>
    <message>
        <source>Above 0 draws blue toward the middle of the picture.</source>
        <extracomment>lens.blue_yellow</extracomment>
        <translation>Zieht über 0 Blau zur Bildmitte hin.</translation>
    </message>
    <message>
        <source>Lens vignetting</source>
        <extracomment>lens.vignetting</extracomment>
        <translation>Objektivvignettierung</translation>
    </message>
    <message>
        <source>Brightens the corners of the uncropped picture, by up to two stops.</source>
        <extracomment>lens.vignetting</extracomment>
        <translation>Hellt die Ecken des unbeschnittenen Bildes um bis zu zwei Blenden auf.</translation>
    </message>
    <message>
        <source>Vignetting</source>
        <extracomment>lens.vignetting</extracomment>
        <translation>Vignettierung</translation>
    </message>
    <message>
        <source>Lens vignetting midpoint</source>
        <extracomment>lens.midpoint</extracomment>
        <translation>Vignettierung: Mittelpunkt</translation>
    </message>
    <message>
        <source>Higher keeps that brightening nearer to the corners.</source>
        <extracomment>lens.midpoint</extracomment>
        <translation>Höhere Werte halten die Aufhellung näher an den Ecken.</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <extracomment>lens.midpoint</extracomment>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>Perspective</source>
        <extracomment>perspective</extracomment>
        <translation>Perspektive</translation>
    </message>
    <message>
        <source>Makes leaning buildings stand and slanting fronts face you. The picture always fills its frame.</source>
        <extracomment>perspective</extracomment>
        <translation>Richtet kippende Gebäude auf und dreht schräge Fassaden nach vorn. Das Bild füllt stets seinen Rahmen.</translation>
    </message>
    <message>
        <source>transform, upright, guided upright, keystone, converging verticals, tilt, shift</source>
        <extracomment>perspective</extracomment>
        <translation>transformieren, upright, upright mit hilfslinien, trapezkorrektur, keystone, stürzende linien, entzerren, tilt, shift</translation>
    </message>
    <message>
        <source>Guides</source>
        <extracomment>perspective.guides</extracomment>
        <translation>Hilfslinien</translation>
    </message>
    <message>
        <source>Two to four lines along things that should be upright or level.</source>
        <extracomment>perspective.guides</extracomment>
        <translation>Zwei bis vier Linien entlang von Dingen, die senkrecht oder waagerecht sein sollen.</translation>
    </message>
    <message>
        <source>Vertical perspective</source>
        <extracomment>perspective.vertical</extracomment>
        <translation>Vertikale Perspektive</translation>
    </message>
    <message>
        <source>Below 0 widens the top, for a camera that pointed up.</source>
        <extracomment>perspective.vertical</extracomment>
        <translation>Verbreitert unter 0 den oberen Teil, für eine nach oben gerichtete Kamera.</translation>
    </message>
    <message>
        <source>Vertical</source>
        <extracomment>perspective.vertical</extracomment>
        <translation>Vertikal</translation>
    </message>
    <message>
        <source>Horizontal perspective</source>
        <extracomment>perspective.horizontal</extracomment>
        <translation>Horizontale Perspektive</translation>
    </message>
    <message>
        <source>Below 0 enlarges the left side, and above 0 the right.</source>
        <extracomment>perspective.horizontal</extracomment>
        <translation>Vergrößert unter 0 die linke Seite, über 0 die rechte.</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <extracomment>perspective.horizontal</extracomment>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>perspective.rotate</extracomment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turns the corrected picture clockwise.</source>
        <extracomment>perspective.rotate</extracomment>
        <translation>Dreht das korrigierte Bild im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Aspect</source>
        <extracomment>perspective.aspect</extracomment>
        <translation>Streckung</translation>
    </message>
    <message>
        <source>Above 0 makes things taller, and below 0 wider.</source>
        <extracomment>perspective.aspect</extracomment>
        <translation>Macht Objekte über 0 höher, unter 0 breiter.</translation>
    </message>
    <message>
        <source>Scale</source>
        <extracomment>perspective.scale</extracomment>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Enlarges the picture beyond what fills the frame.</source>
        <extracomment>perspective.scale</extracomment>
        <translation>Vergrößert das Bild stärker, als zum Füllen des Rahmens nötig ist.</translation>
    </message>
    <message>
        <source>X offset</source>
        <extracomment>perspective.offset_x</extracomment>
        <translation>X-Versatz</translation>
    </message>
    <message>
        <source>Moves the picture to the right, and enlarges it if an edge would show.</source>
        <extracomment>perspective.offset_x</extracomment>
        <translation>Verschiebt das Bild nach rechts und vergrößert es, falls ein Rand sichtbar würde.</translation>
    </message>
    <message>
        <source>Y offset</source>
        <extracomment>perspective.offset_y</extracomment>
        <translation>Y-Versatz</translation>
    </message>
    <message>
        <source>Moves the picture down, and enlarges it if an edge would show.</source>
        <extracomment>perspective.offset_y</extracomment>
        <translation>Verschiebt das Bild nach unten und vergrößert es, falls ein Rand sichtbar würde.</translation>
    </message>
    <message>
        <source>Focal length</source>
        <extracomment>perspective.focal_length</extracomment>
        <translation>Brennweite</translation>
    </message>
    <message>
        <source>The photo&apos;s, as for 35 mm film. With the right one, things keep their proportions.</source>
        <extracomment>perspective.focal_length</extracomment>
        <translation>Die des Fotos, auf Kleinbild bezogen. Mit dem richtigen Wert bleiben die Proportionen erhalten.</translation>
    </message>
    <message>
        <source>mm</source>
        <extracomment>perspective.focal_length</extracomment>
        <translation>mm</translation>
    </message>
    <message>
        <source>Crop and straighten</source>
        <extracomment>crop</extracomment>
        <translation>Zuschneiden, begradigen</translation>
    </message>
    <message>
        <source>Turns, flips, straightens and crops. The crop never leaves the picture.</source>
        <extracomment>crop</extracomment>
        <translation>Dreht, spiegelt, begradigt und schneidet zu. Der Zuschnitt bleibt immer im Bild.</translation>
    </message>
    <message>
        <source>Crop</source>
        <extracomment>crop.box</extracomment>
        <translation>Zuschnitt</translation>
    </message>
    <message>
        <source>The part of the picture to keep.</source>
        <extracomment>crop.box</extracomment>
        <translation>Der Teil des Bildes, der erhalten bleibt.</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <extracomment>crop.aspect</extracomment>
        <translation>Seitenverhältnis</translation>
    </message>
    <message>
        <source>The crop&apos;s shape, lying or standing.</source>
        <extracomment>crop.aspect</extracomment>
        <translation>Die Form des Zuschnitts, im Quer- oder Hochformat.</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>crop.aspect</extracomment>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>crop.aspect</extracomment>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Original</source>
        <extracomment>crop.aspect</extracomment>
        <translation>Original</translation>
    </message>
    <message>
        <source>Angle</source>
        <extracomment>crop.angle</extracomment>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Turns the picture clockwise, to level it.</source>
        <extracomment>crop.angle</extracomment>
        <translation>Dreht das Bild im Uhrzeigersinn, um es zu begradigen.</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>crop.turn</extracomment>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Quarter turns, clockwise.</source>
        <extracomment>crop.turn</extracomment>
        <translation>Vierteldrehungen im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <extracomment>crop.flip_horizontal</extracomment>
        <translation>Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Swaps left and right.</source>
        <extracomment>crop.flip_horizontal</extracomment>
        <translation>Vertauscht links und rechts.</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <extracomment>crop.flip_vertical</extracomment>
        <translation>Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Swaps top and bottom.</source>
        <extracomment>crop.flip_vertical</extracomment>
        <translation>Vertauscht oben und unten.</translation>
    </message>
    <message>
        <source>Camera colour</source>
        <extracomment>camera_color</extracomment>
        <translation>Kamerafarben</translation>
    </message>
    <message>
        <source>Converts the camera&apos;s colours, or those of the embedded profile, to the working space.</source>
        <extracomment>camera_color</extracomment>
        <translation>Wandelt die Farben der Kamera oder des eingebetteten Profils in den Arbeitsfarbraum um.</translation>
    </message>
    <message>
        <source>camera profile, DCP, input colour profile, calibration</source>
        <extracomment>camera_color</extracomment>
        <translation>kameraprofil, DCP, eingabefarbprofil, kalibrierung</translation>
    </message>
    <message>
        <source>Profile</source>
        <extracomment>camera_color.profile</extracomment>
        <translation>Profil</translation>
    </message>
    <message>
        <source>A DCP file made for this camera, in place of a raw&apos;s own colours. Other pictures ignore it.</source>
        <extracomment>camera_color.profile</extracomment>
        <translation>Eine DCP-Datei für diese Kamera, anstelle der eigenen Farben einer RAW-Datei. Andere Bilder ignorieren sie.</translation>
    </message>
    <message>
        <source>Camera profiles</source>
        <extracomment>camera_color.profile</extracomment>
        <translation>Kameraprofile</translation>
    </message>
    <message>
        <source>Profile&apos;s look</source>
        <extracomment>camera_color.look_table</extracomment>
        <translation>Look des Profils</translation>
    </message>
    <message>
        <source>Adds the style that a raw&apos;s camera profile may have, beyond true colours.</source>
        <extracomment>camera_color.look_table</extracomment>
        <translation>Wendet über die farbtreue Wiedergabe hinaus den Stil an, den das Kameraprofil einer RAW-Datei haben kann.</translation>
    </message>
    <message>
        <source>White balance</source>
        <extracomment>white_balance</extracomment>
        <translation>Weißabgleich</translation>
    </message>
    <message>
        <source>Says what colour the light was, so that grey things come out grey.</source>
        <extracomment>white_balance</extracomment>
        <translation>Gibt an, welche Farbe das Licht hatte, damit Graues grau erscheint.</translation>
    </message>
    <message>
        <source>WB, colour calibration, colour cast, kelvin, warmth</source>
        <extracomment>white_balance</extracomment>
        <translation>WB, WA, farbkalibrierung, farbstich, farbtemperatur, kelvin, wärme</translation>
    </message>
    <message>
        <source>Click something that should be grey or white.</source>
        <extracomment>white_balance</extracomment>
        <translation>Auf etwas klicken, das grau oder weiß sein soll.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <extracomment>white_balance.temperature</extracomment>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Higher makes the picture warmer.</source>
        <extracomment>white_balance.temperature</extracomment>
        <translation>Höhere Werte machen das Bild wärmer.</translation>
    </message>
    <message>
        <source>Tint</source>
        <extracomment>white_balance.tint</extracomment>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Higher makes the picture more magenta, lower more green.</source>
        <extracomment>white_balance.tint</extracomment>
        <translation>Höhere Werte verschieben das Bild zu Magenta, niedrigere zu Grün.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <extracomment>exposure</extracomment>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Makes the whole picture brighter or darker, as the camera would have.</source>
        <extracomment>exposure</extracomment>
        <translation>Macht das ganze Bild heller oder dunkler, wie es die Kamera getan hätte.</translation>
    </message>
    <message>
        <source>brightness, exposure compensation</source>
        <extracomment>exposure</extracomment>
        <translation>helligkeit, belichtungskorrektur</translation>
    </message>
    <message>
        <source>Each stop doubles the light.</source>
        <extracomment>exposure.ev</extracomment>
        <translation>Jede Blende verdoppelt das Licht.</translation>
    </message>
    <message>
        <source>EV</source>
        <extracomment>exposure.ev</extracomment>
        <translation>EV</translation>
    </message>
    <message>
        <source>Dehaze</source>
        <extracomment>dehaze</extracomment>
        <translation>Dunst entfernen</translation>
    </message>
    <message>
        <source>Takes the veil of haze or mist from what is far away, or adds one.</source>
        <extracomment>dehaze</extracomment>
        <translation>Nimmt der Ferne den Schleier aus Dunst oder Nebel oder fügt einen hinzu.</translation>
    </message>
    <message>
        <source>presence, haze removal, fog, clear view</source>
        <extracomment>dehaze</extracomment>
        <translation>präsenz, dunstentfernung, nebel, schleier, clearview, dehaze</translation>
    </message>
    <message>
        <source>Raise it to clear the distance and deepen the sky. Lower it for mist.</source>
        <extracomment>dehaze.amount</extracomment>
        <translation>Erhöhen für klare Ferne und satteren Himmel. Verringern für Nebel.</translation>
    </message>
    <message>
        <source>Tone</source>
        <extracomment>tone</extracomment>
        <translation>Tonwerte</translation>
    </message>
    <message>
        <source>Sets how bright each part of the tonal range is, and keeps texture and hues.</source>
        <extracomment>tone</extracomment>
        <translation>Bestimmt die Helligkeit jedes Tonwertbereichs und erhält Struktur und Farbtöne.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <extracomment>tone.contrast</extracomment>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Moves light and dark tones apart, or together. Middle grey stays.</source>
        <extracomment>tone.contrast</extracomment>
        <translation>Zieht helle und dunkle Töne auseinander oder zusammen. Mittelgrau bleibt.</translation>
    </message>
    <message>
        <source>Highlights</source>
        <extracomment>tone.highlights</extracomment>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Darkens or brightens the bright areas. Lower it to bring back a sky.</source>
        <extracomment>tone.highlights</extracomment>
        <translation>Macht helle Bereiche dunkler oder heller. Verringern, um einen Himmel zurückzuholen.</translation>
    </message>
    <message>
        <source>Shadows</source>
        <extracomment>tone.shadows</extracomment>
        <translation>Tiefen</translation>
    </message>
    <message>
        <source>Brightens or darkens the dark areas. Raise it to see into them.</source>
        <extracomment>tone.shadows</extracomment>
        <translation>Macht dunkle Bereiche heller oder dunkler. Erhöhen, um Zeichnung sichtbar zu machen.</translation>
    </message>
    <message>
        <source>Whites</source>
        <extracomment>tone.whites</extracomment>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Moves the brightest tones. Raise it until they just reach white.</source>
        <extracomment>tone.whites</extracomment>
        <translation>Verschiebt die hellsten Töne. Erhöhen, bis sie gerade Weiß erreichen.</translation>
    </message>
    <message>
        <source>Blacks</source>
        <extracomment>tone.blacks</extracomment>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Moves the darkest tones. Lower it until they just reach black.</source>
        <extracomment>tone.blacks</extracomment>
        <translation>Verschiebt die dunkelsten Töne. Verringern, bis sie gerade Schwarz erreichen.</translation>
    </message>
    <message>
        <source>Texture and clarity</source>
        <extracomment>local_contrast</extracomment>
        <translation>Struktur und Klarheit</translation>
    </message>
    <message>
        <source>Strengthens or softens the contrast within things, and leaves their outlines alone.</source>
        <extracomment>local_contrast</extracomment>
        <translation>Verstärkt oder mildert den Kontrast innerhalb von Objekten, ohne ihre Konturen zu ändern.</translation>
    </message>
    <message>
        <source>presence, structure, local contrast, definition</source>
        <extracomment>local_contrast</extracomment>
        <translation>präsenz, textur, lokaler kontrast, mikrokontrast, definition</translation>
    </message>
    <message>
        <source>Texture</source>
        <extracomment>local_contrast.texture</extracomment>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Brings out fine structure, such as bark and cloth. Lower it to smooth skin.</source>
        <extracomment>local_contrast.texture</extracomment>
        <translation>Betont feine Strukturen wie Rinde und Stoff. Verringern, um Haut zu glätten.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <extracomment>local_contrast.clarity</extracomment>
        <translation>Klarheit</translation>
    </message>
    <message>
        <source>Gives shapes in the middle tones more depth. Lower it for a soft glow.</source>
        <extracomment>local_contrast.clarity</extracomment>
        <translation>Macht Formen in den Mitteltönen plastischer. Verringern für ein weiches Leuchten.</translation>
    </message>
    <message>
        <source>Mask</source>
        <extracomment>local</extracomment>
        <translation>Maske</translation>
    </message>
    <message>
        <source>The everyday sliders, for a part of the picture. They add to those for all of it.</source>
        <extracomment>local</extracomment>
        <translation>Die üblichen Regler für einen Teil des Bildes. Sie wirken zusätzlich zu denen für das ganze Bild.</translation>
    </message>
    <message>
        <source>local adjustment, brush, graduated filter, radial filter, dodge, burn</source>
        <extracomment>local</extracomment>
        <translation>lokale anpassung, korrekturpinsel, pinsel, verlaufsfilter, radialfilter, abwedeln, nachbelichten, dodge, burn</translation>
    </message>
    <message>
        <source>Moves light and dark tones apart, or together.</source>
        <extracomment>local.contrast</extracomment>
        <translation>Zieht helle und dunkle Töne auseinander oder zusammen.</translation>
    </message>
    <message>
        <source>Darkens or brightens the bright areas.</source>
        <extracomment>local.highlights</extracomment>
        <translation>Macht helle Bereiche dunkler oder heller.</translation>
    </message>
    <message>
        <source>Brightens or darkens the dark areas.</source>
        <extracomment>local.shadows</extracomment>
        <translation>Macht dunkle Bereiche heller oder dunkler.</translation>
    </message>
    <message>
        <source>Moves the brightest tones.</source>
        <extracomment>local.whites</extracomment>
        <translation>Verschiebt die hellsten Töne.</translation>
    </message>
    <message>
        <source>Moves the darkest tones.</source>
        <extracomment>local.blacks</extracomment>
        <translation>Verschiebt die dunkelsten Töne.</translation>
    </message>
    <message>
        <source>Higher is warmer.</source>
        <extracomment>local.temperature</extracomment>
        <translation>Höher ist wärmer.</translation>
    </message>
    <message>
        <source>Higher is more magenta, lower more green.</source>
        <extracomment>local.tint</extracomment>
        <translation>Höher ergibt mehr Magenta, niedriger mehr Grün.</translation>
    </message>
    <message>
        <source>Saturation</source>
        <extracomment>local.saturation</extracomment>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Makes colours stronger or weaker.</source>
        <extracomment>local.saturation</extracomment>
        <translation>Macht Farben kräftiger oder blasser.</translation>
    </message>
    <message>
        <source>Brings out fine structure. Lower it to smooth skin.</source>
        <extracomment>local.texture</extracomment>
        <translation>Betont feine Strukturen. Verringern, um Haut zu glätten.</translation>
    </message>
    <message>
        <source>Gives shapes more depth. Lower it for a soft glow.</source>
        <extracomment>local.clarity</extracomment>
        <translation>Macht Formen plastischer. Verringern für ein weiches Leuchten.</translation>
    </message>
    <message>
        <source>Clears the distance and deepens the sky. Lower it for mist.</source>
        <extracomment>local.dehaze</extracomment>
        <translation>Macht die Ferne klar und den Himmel satter. Verringern für Nebel.</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <extracomment>local.sharpness</extracomment>
        <translation>Schärfe</translation>
    </message>
    <message>
        <source>Makes edges crisper. Lower it to blur. Judge it at 100%.</source>
        <extracomment>local.sharpness</extracomment>
        <translation>Schärft Kanten. Zum Weichzeichnen verringern. Bei 100 % beurteilen.</translation>
    </message>
    <message>
        <source>Smooths the grain that lifted shadows show. Judge it at 100%.</source>
        <extracomment>local.noise</extracomment>
        <translation>Glättet das Korn in aufgehellten Tiefen. Bei 100 % beurteilen.</translation>
    </message>
    <message>
        <source>Vibrance and saturation</source>
        <extracomment>color</extracomment>
        <translation>Dynamik und Sättigung</translation>
    </message>
    <message>
        <source>Makes colours stronger or weaker, and keeps their hue and lightness.</source>
        <extracomment>color</extracomment>
        <translation>Macht Farben kräftiger oder blasser und erhält Farbton und Helligkeit.</translation>
    </message>
    <message>
        <source>presence, chroma, colourfulness, velvia</source>
        <extracomment>color</extracomment>
        <translation>präsenz, chroma, buntheit, farbigkeit, lebendigkeit, velvia</translation>
    </message>
    <message>
        <source>Vibrance</source>
        <extracomment>color.vibrance</extracomment>
        <translation>Dynamik</translation>
    </message>
    <message>
        <source>Acts most on dull colours, and little on skin.</source>
        <extracomment>color.vibrance</extracomment>
        <translation>Wirkt vor allem auf blasse Farben und kaum auf Haut.</translation>
    </message>
    <message>
        <source>Acts on all colours alike. At -100 the picture is grey.</source>
        <extracomment>color.saturation</extracomment>
        <translation>Wirkt auf alle Farben gleich. Bei -100 ist das Bild grau.</translation>
    </message>
    <message>
        <source>Colour mixer</source>
        <extracomment>color_mixer</extracomment>
        <translation>Farbmischer</translation>
    </message>
    <message>
        <source>Changes the hue, saturation and luminance of one colour at a time. Greys stay as they are.</source>
        <extracomment>color_mixer</extracomment>
        <translation>Ändert Farbton, Sättigung und Luminanz einzelner Farben. Grautöne bleiben unverändert.</translation>
    </message>
    <message>
        <source>HSL, colour zones, colour equalizer, selective colour, targeted adjustment</source>
        <extracomment>color_mixer</extracomment>
        <translation>HSL, farbbereiche, farb-equalizer, selektive farbkorrektur, zielkorrektur</translation>
    </message>
    <message>
        <source>Drag up or down on a colour in the picture to move its sliders.</source>
        <extracomment>color_mixer</extracomment>
        <translation>Auf einer Farbe im Bild nach oben oder unten ziehen, um ihre Regler zu bewegen.</translation>
    </message>
    <message>
        <source>Red hue</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>Farbton Rot</translation>
    </message>
    <message>
        <source>Turns these colours toward their neighbours.</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>Verschiebt diese Farben zu ihren Nachbarfarben.</translation>
    </message>
    <message>
        <source>Hue</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Orange hue</source>
        <extracomment>color_mixer.orange_hue</extracomment>
        <translation>Farbton Orange</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>color_mixer.orange_hue</extracomment>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow hue</source>
        <extracomment>color_mixer.yellow_hue</extracomment>
        <translation>Farbton Gelb</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>color_mixer.yellow_hue</extracomment>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>color_mixer.green_hue</extracomment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Aqua hue</source>
        <extracomment>color_mixer.aqua_hue</extracomment>
        <translation>Farbton Aquamarin</translation>
    </message>
    <message>
        <source>Aqua</source>
        <extracomment>color_mixer.aqua_hue</extracomment>
        <translation>Aquamarin</translation>
    </message>
    <message>
        <source>Blue hue</source>
        <extracomment>color_mixer.blue_hue</extracomment>
        <translation>Farbton Blau</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>color_mixer.blue_hue</extracomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <extracomment>color_mixer.purple_hue</extracomment>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Magenta hue</source>
        <extracomment>color_mixer.magenta_hue</extracomment>
        <translation>Farbton Magenta</translation>
    </message>
    <message>
        <source>Magenta</source>
        <extracomment>color_mixer.magenta_hue</extracomment>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Red saturation</source>
        <extracomment>color_mixer.red_saturation</extracomment>
        <translation>Sättigung Rot</translation>
    </message>
    <message>
        <source>Makes these colours stronger or weaker. At -100 they are grey.</source>
        <extracomment>color_mixer.red_saturation</extracomment>
        <translation>Macht diese Farben kräftiger oder blasser. Bei -100 sind sie grau.</translation>
    </message>
    <message>
        <source>Orange saturation</source>
        <extracomment>color_mixer.orange_saturation</extracomment>
        <translation>Sättigung Orange</translation>
    </message>
    <message>
        <source>Yellow saturation</source>
        <extracomment>color_mixer.yellow_saturation</extracomment>
        <translation>Sättigung Gelb</translation>
    </message>
    <message>
        <source>Green saturation</source>
        <extracomment>color_mixer.green_saturation</extracomment>
        <translation>Sättigung Grün</translation>
    </message>
    <message>
        <source>Aqua saturation</source>
        <extracomment>color_mixer.aqua_saturation</extracomment>
        <translation>Sättigung Aquamarin</translation>
    </message>
    <message>
        <source>Blue saturation</source>
        <extracomment>color_mixer.blue_saturation</extracomment>
        <translation>Sättigung Blau</translation>
    </message>
    <message>
        <source>Purple saturation</source>
        <extracomment>color_mixer.purple_saturation</extracomment>
        <translation>Sättigung Lila</translation>
    </message>
    <message>
        <source>Magenta saturation</source>
        <extracomment>color_mixer.magenta_saturation</extracomment>
        <translation>Sättigung Magenta</translation>
    </message>
    <message>
        <source>Red luminance</source>
        <extracomment>color_mixer.red_luminance</extracomment>
        <translation>Luminanz Rot</translation>
    </message>
    <message>
        <source>Makes these colours lighter or darker, and the purest of them most.</source>
        <extracomment>color_mixer.red_luminance</extracomment>
        <translation>Macht diese Farben heller oder dunkler, die reinsten am stärksten.</translation>
    </message>
    <message>
        <source>Orange luminance</source>
        <extracomment>color_mixer.orange_luminance</extracomment>
        <translation>Luminanz Orange</translation>
    </message>
    <message>
        <source>Yellow luminance</source>
        <extracomment>color_mixer.yellow_luminance</extracomment>
        <translation>Luminanz Gelb</translation>
    </message>
    <message>
        <source>Green luminance</source>
        <extracomment>color_mixer.green_luminance</extracomment>
        <translation>Luminanz Grün</translation>
    </message>
    <message>
        <source>Aqua luminance</source>
        <extracomment>color_mixer.aqua_luminance</extracomment>
        <translation>Luminanz Aquamarin</translation>
    </message>
    <message>
        <source>Blue luminance</source>
        <extracomment>color_mixer.blue_luminance</extracomment>
        <translation>Luminanz Blau</translation>
    </message>
    <message>
        <source>Purple luminance</source>
        <extracomment>color_mixer.purple_luminance</extracomment>
        <translation>Luminanz Lila</translation>
    </message>
    <message>
        <source>Magenta luminance</source>
        <extracomment>color_mixer.magenta_luminance</extracomment>
        <translation>Luminanz Magenta</translation>
    </message>
    <message>
        <source>Black and white</source>
        <extracomment>monochrome</extracomment>
        <translation>Schwarzweiß</translation>
    </message>
    <message>
        <source>Turns each colour into a grey of your choice. Colour grading can then tone the picture.</source>
        <extracomment>monochrome</extracomment>
        <translation>Wandelt jede Farbe in ein Grau Ihrer Wahl um. Color-Grading kann das Bild danach tonen.</translation>
    </message>
    <message>
        <source>B&amp;W, BW, greyscale, channel mixer, treatment</source>
        <extracomment>monochrome</extracomment>
        <translation>S/W, SW, B&amp;W, schwarz-weiß, graustufen, monochrom, kanalmixer, behandlung</translation>
    </message>
    <message>
        <source>Drag up or down on the picture to lighten or darken what had that colour.</source>
        <extracomment>monochrome</extracomment>
        <translation>Im Bild nach oben oder unten ziehen, um aufzuhellen oder abzudunkeln, was diese Farbe hatte.</translation>
    </message>
    <message>
        <source>Red in black and white</source>
        <extracomment>monochrome.red</extracomment>
        <translation>Rot in Schwarzweiß</translation>
    </message>
    <message>
        <source>How light a grey these colours become.</source>
        <extracomment>monochrome.red</extracomment>
        <translation>Wie hell das Grau dieser Farben wird.</translation>
    </message>
    <message>
        <source>Orange in black and white</source>
        <extracomment>monochrome.orange</extracomment>
        <translation>Orange in Schwarzweiß</translation>
    </message>
    <message>
        <source>Yellow in black and white</source>
        <extracomment>monochrome.yellow</extracomment>
        <translation>Gelb in Schwarzweiß</translation>
    </message>
    <message>
        <source>Green in black and white</source>
        <extracomment>monochrome.green</extracomment>
        <translation>Grün in Schwarzweiß</translation>
    </message>
    <message>
        <source>Aqua in black and white</source>
        <extracomment>monochrome.aqua</extracomment>
        <translation>Aquamarin in Schwarzweiß</translation>
    </message>
    <message>
        <source>Blue in black and white</source>
        <extracomment>monochrome.blue</extracomment>
        <translation>Blau in Schwarzweiß</translation>
    </message>
    <message>
        <source>Purple in black and white</source>
        <extracomment>monochrome.purple</extracomment>
        <translation>Lila in Schwarzweiß</translation>
    </message>
    <message>
        <source>Magenta in black and white</source>
        <extracomment>monochrome.magenta</extracomment>
        <translation>Magenta in Schwarzweiß</translation>
    </message>
    <message>
        <source>Colour grading</source>
        <extracomment>color_grading</extracomment>
        <translation>Color-Grading</translation>
    </message>
    <message>
        <source>Tints the shadows, the midtones and the highlights, each in its own way.</source>
        <extracomment>color_grading</extracomment>
        <translation>Tönt Tiefen, Mitteltöne und Lichter jeweils für sich.</translation>
    </message>
    <message>
        <source>split toning, colour balance, colour wheels, sepia, lift, gamma, gain</source>
        <extracomment>color_grading</extracomment>
        <translation>teiltonung, farbbalance, farbräder, farbabstufung, sepia, lift, gamma, gain</translation>
    </message>
    <message>
        <source>Shadow hue</source>
        <extracomment>color_grading.shadows_hue</extracomment>
        <translation>Farbton Tiefen</translation>
    </message>
    <message>
        <source>The colour of the tint.</source>
        <extracomment>color_grading.shadows_hue</extracomment>
        <translation>Die Farbe der Tönung.</translation>
    </message>
    <message>
        <source>Shadow saturation</source>
        <extracomment>color_grading.shadows_saturation</extracomment>
        <translation>Sättigung Tiefen</translation>
    </message>
    <message>
        <source>How strong the tint is. It leaves the lightness as it is.</source>
        <extracomment>color_grading.shadows_saturation</extracomment>
        <translation>Wie stark die Tönung ist. Die Helligkeit bleibt unverändert.</translation>
    </message>
    <message>
        <source>Shadow luminance</source>
        <extracomment>color_grading.shadows_luminance</extracomment>
        <translation>Luminanz Tiefen</translation>
    </message>
    <message>
        <source>Makes these tones lighter or darker. Black stays black.</source>
        <extracomment>color_grading.shadows_luminance</extracomment>
        <translation>Macht diese Töne heller oder dunkler. Schwarz bleibt schwarz.</translation>
    </message>
    <message>
        <source>Midtone hue</source>
        <extracomment>color_grading.midtones_hue</extracomment>
        <translation>Farbton Mitteltöne</translation>
    </message>
    <message>
        <source>Midtones</source>
        <extracomment>color_grading.midtones_hue</extracomment>
        <translation>Mitteltöne</translation>
    </message>
    <message>
        <source>Midtone saturation</source>
        <extracomment>color_grading.midtones_saturation</extracomment>
        <translation>Sättigung Mitteltöne</translation>
    </message>
    <message>
        <source>Midtone luminance</source>
        <extracomment>color_grading.midtones_luminance</extracomment>
        <translation>Luminanz Mitteltöne</translation>
    </message>
    <message>
        <source>Highlight hue</source>
        <extracomment>color_grading.highlights_hue</extracomment>
        <translation>Farbton Lichter</translation>
    </message>
    <message>
        <source>Highlight saturation</source>
        <extracomment>color_grading.highlights_saturation</extracomment>
        <translation>Sättigung Lichter</translation>
    </message>
    <message>
        <source>Highlight luminance</source>
        <extracomment>color_grading.highlights_luminance</extracomment>
        <translation>Luminanz Lichter</translation>
    </message>
    <message>
        <source>Global hue</source>
        <extracomment>color_grading.global_hue</extracomment>
        <translation>Farbton global</translation>
    </message>
    <message>
        <source>Global</source>
        <extracomment>color_grading.global_hue</extracomment>
        <translation>Global</translation>
    </message>
    <message>
        <source>Global saturation</source>
        <extracomment>color_grading.global_saturation</extracomment>
        <translation>Sättigung global</translation>
    </message>
    <message>
        <source>Global luminance</source>
        <extracomment>color_grading.global_luminance</extracomment>
        <translation>Luminanz global</translation>
    </message>
    <message>
        <source>Blending</source>
        <extracomment>color_grading.blending</extracomment>
        <translation>Überblendung</translation>
    </message>
    <message>
        <source>How far the shadows, midtones and highlights reach into each other.</source>
        <extracomment>color_grading.blending</extracomment>
        <translation>Wie weit Tiefen, Mitteltöne und Lichter ineinandergreifen.</translation>
    </message>
    <message>
        <source>Balance</source>
        <extracomment>color_grading.balance</extracomment>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Gives more of the picture to the shadows&apos; wheel, or to the highlights&apos;.</source>
        <extracomment>color_grading.balance</extracomment>
        <translation>Weist mehr vom Bild dem Farbrad der Tiefen oder dem der Lichter zu.</translation>
    </message>
    <message>
        <source>Vignette</source>
        <extracomment>vignette</extracomment>
        <translation>Vignette</translation>
    </message>
    <message>
        <source>Darkens or lightens the edges of the picture as it is cropped, to draw the eye inward.</source>
        <extracomment>vignette</extracomment>
        <translation>Macht die Ränder des zugeschnittenen Bildes dunkler oder heller, um den Blick nach innen zu lenken.</translation>
    </message>
    <message>
        <source>post-crop vignetting, corners</source>
        <extracomment>vignette</extracomment>
        <translation>vignettierung nach freistellen, vignettierung nach zuschneiden, ecken, randabdunklung</translation>
    </message>
    <message>
        <source>Below 0 the corners darken, as with a lens. Above 0 they fade to white.</source>
        <extracomment>vignette.amount</extracomment>
        <translation>Unter 0 werden die Ecken dunkler, wie bei einem Objektiv. Über 0 laufen sie ins Weiße aus.</translation>
    </message>
    <message>
        <source>Vignette midpoint</source>
        <extracomment>vignette.midpoint</extracomment>
        <translation>Vignette: Mittelpunkt</translation>
    </message>
    <message>
        <source>Higher keeps the vignette nearer to the corners.</source>
        <extracomment>vignette.midpoint</extracomment>
        <translation>Höhere Werte halten die Vignette näher an den Ecken.</translation>
    </message>
    <message>
        <source>Vignette roundness</source>
        <extracomment>vignette.roundness</extracomment>
        <translation>Vignette: Rundheit</translation>
    </message>
    <message>
        <source>From the frame&apos;s own rectangle, through an oval, to a circle.</source>
        <extracomment>vignette.roundness</extracomment>
        <translation>Vom Rechteck des Rahmens über ein Oval bis zum Kreis.</translation>
    </message>
    <message>
        <source>Roundness</source>
        <extracomment>vignette.roundness</extracomment>
        <translation>Rundheit</translation>
    </message>
    <message>
        <source>Vignette feather</source>
        <extracomment>vignette.feather</extracomment>
        <translation>Vignette: weiche Kante</translation>
    </message>
    <message>
        <source>How softly the vignette sets in.</source>
        <extracomment>vignette.feather</extracomment>
        <translation>Wie weich die Vignette einsetzt.</translation>
    </message>
    <message>
        <source>Feather</source>
        <extracomment>vignette.feather</extracomment>
        <translation>Weiche Kante</translation>
    </message>
    <message>
        <source>Vignette highlights</source>
        <extracomment>vignette.highlights</extracomment>
        <translation>Vignette: Lichter</translation>
    </message>
    <message>
        <source>Keeps lamps and bright skies bright inside a dark vignette.</source>
        <extracomment>vignette.highlights</extracomment>
        <translation>Hält Lampen und hellen Himmel in einer dunklen Vignette hell.</translation>
    </message>
    <message>
        <source>Log profile</source>
        <extracomment>log_profile</extracomment>
        <translation>Log-Profil</translation>
    </message>
    <message>
        <source>Gives every stop the same share of the tones: a flat start for curves, in place of the tone map.</source>
        <extracomment>log_profile</extracomment>
        <translation>Gibt jeder Blende den gleichen Anteil der Tonwerte: eine flache Basis für Kurven, anstelle des Tonemappings.</translation>
    </message>
    <message>
        <source>unbreak input profile</source>
        <extracomment>log_profile</extracomment>
        <translation>eingabeprofil korrigieren, logarithmisch, unbreak input profile</translation>
    </message>
    <message>
        <source>Set the grey point and the range from the picture.</source>
        <extracomment>log_profile</extracomment>
        <translation>Graupunkt und Umfang anhand des Bildes einstellen.</translation>
    </message>
    <message>
        <source>Middle grey</source>
        <extracomment>log_profile.grey_percent</extracomment>
        <translation>Mittelgrau</translation>
    </message>
    <message>
        <source>The light from which the stops are counted.</source>
        <extracomment>log_profile.grey_percent</extracomment>
        <translation>Die Helligkeit, von der aus die Blenden gezählt werden.</translation>
    </message>
    <message>
        <source>Black point</source>
        <extracomment>log_profile.shadows_ev</extracomment>
        <translation>Schwarzpunkt</translation>
    </message>
    <message>
        <source>The light, relative to middle grey, that becomes black.</source>
        <extracomment>log_profile.shadows_ev</extracomment>
        <translation>Die Helligkeit relativ zu Mittelgrau, die zu Schwarz wird.</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>log_profile.range_ev</extracomment>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>How many stops lie between black and white.</source>
        <extracomment>log_profile.range_ev</extracomment>
        <translation>Wie viele Blenden zwischen Schwarz und Weiß liegen.</translation>
    </message>
    <message>
        <source>Light that is added first, so that the darkest noise is not stretched.</source>
        <extracomment>log_profile.noise_ev</extracomment>
        <translation>Licht, das vorab addiert wird, damit das dunkelste Rauschen nicht gespreizt wird.</translation>
    </message>
    <message>
        <source>Factor</source>
        <extracomment>log_profile.factor</extracomment>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Multiplies the light first.</source>
        <extracomment>log_profile.factor</extracomment>
        <translation>Multipliziert vorab das Licht.</translation>
    </message>
    <message>
        <source>Tone map</source>
        <extracomment>tone_map</extracomment>
        <translation>Tonemapping</translation>
    </message>
    <message>
        <source>Fits the scene&apos;s light to a screen, with a soft shoulder. Middle grey and hues stay as they are.</source>
        <extracomment>tone_map</extracomment>
        <translation>Passt das Licht der Szene mit weicher Schulter an einen Bildschirm an. Mittelgrau und Farbtöne bleiben unverändert.</translation>
    </message>
    <message>
        <source>filmic, sigmoid, base curve</source>
        <extracomment>tone_map</extracomment>
        <translation>filmic, sigmoid, basiskurve, dynamikkompression</translation>
    </message>
    <message>
        <source>How steeply tones part around middle grey.</source>
        <extracomment>tone_map.contrast</extracomment>
        <translation>Wie steil die Tonwerte um Mittelgrau auseinandergehen.</translation>
    </message>
    <message>
        <source>White point</source>
        <extracomment>tone_map.white_ev</extracomment>
        <translation>Weißpunkt</translation>
    </message>
    <message>
        <source>How far above middle grey light turns white. Raise it to keep more of the highlights.</source>
        <extracomment>tone_map.white_ev</extracomment>
        <translation>Wie weit über Mittelgrau Licht zu Weiß wird. Erhöhen, um mehr von den Lichtern zu erhalten.</translation>
    </message>
    <message>
        <source>Curves</source>
        <extracomment>curves</extracomment>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Reshapes the tones: of all channels together, of brightness only, or of each channel.</source>
        <extracomment>curves</extracomment>
        <translation>Formt die Tonwerte: aller Kanäle zusammen, nur der Helligkeit oder jedes Kanals einzeln.</translation>
    </message>
    <message>
        <source>tone curve, point curve, levels</source>
        <extracomment>curves</extracomment>
        <translation>gradationskurve, tonwertkurve, punktkurve, tonwertkorrektur</translation>
    </message>
    <message>
        <source>RGB</source>
        <extracomment>curves.rgb</extracomment>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Up is brighter. Where it is steep, colours get stronger too.</source>
        <extracomment>curves.rgb</extracomment>
        <translation>Nach oben wird es heller. Wo die Kurve steil ist, werden auch die Farben kräftiger.</translation>
    </message>
    <message>
        <source>Luma</source>
        <extracomment>curves.luma</extracomment>
        <translation>Luma</translation>
    </message>
    <message>
        <source>Up is brighter. Hue and saturation stay.</source>
        <extracomment>curves.luma</extracomment>
        <translation>Nach oben wird es heller. Farbton und Sättigung bleiben.</translation>
    </message>
    <message>
        <source>Up is redder, down more cyan.</source>
        <extracomment>curves.red</extracomment>
        <translation>Nach oben mehr Rot, nach unten mehr Cyan.</translation>
    </message>
    <message>
        <source>Up is greener, down more magenta.</source>
        <extracomment>curves.green</extracomment>
        <translation>Nach oben mehr Grün, nach unten mehr Magenta.</translation>
    </message>
    <message>
        <source>Up is bluer, down more yellow.</source>
        <extracomment>curves.blue</extracomment>
        <translation>Nach oben mehr Blau, nach unten mehr Gelb.</translation>
    </message>
    <message>
        <source>Split toning</source>
        <extracomment>split_toning</extracomment>
        <translation>Teiltonung</translation>
    </message>
    <message>
        <source>Gives the finished picture one tint in its shadows and another in its highlights, like a toned print.</source>
        <extracomment>split_toning</extracomment>
        <translation>Gibt dem fertigen Bild eine Tönung in den Tiefen und eine andere in den Lichtern, wie bei einem getonten Abzug.</translation>
    </message>
    <message>
        <source>duotone, sepia, selenium</source>
        <extracomment>split_toning</extracomment>
        <translation>duplex, duoton, sepia, selen, split toning</translation>
    </message>
    <message>
        <source>How strongly the light tones are tinted.</source>
        <extracomment>split_toning.highlights_saturation</extracomment>
        <translation>Wie stark die hellen Töne getönt werden.</translation>
    </message>
    <message>
        <source>How strongly the dark tones are tinted.</source>
        <extracomment>split_toning.shadows_saturation</extracomment>
        <translation>Wie stark die dunklen Töne getönt werden.</translation>
    </message>
    <message>
        <source>Gives more of the picture to the shadows&apos; tint, or to the highlights&apos;.</source>
        <extracomment>split_toning.balance</extracomment>
        <translation>Weist mehr vom Bild der Tönung der Tiefen oder der Tönung der Lichter zu.</translation>
    </message>
    <message>
        <source>LUT</source>
        <extracomment>lut</extracomment>
        <translation>LUT</translation>
    </message>
    <message>
        <source>Applies a look from a .cube file or a Hald picture.</source>
        <extracomment>lut</extracomment>
        <translation>Wendet einen Look aus einer .cube-Datei oder einem Hald-Bild an.</translation>
    </message>
    <message>
        <source>lookup table, 3D LUT, HaldCLUT, film simulation, creative profile</source>
        <extracomment>lut</extracomment>
        <translation>lookup-tabelle, farbtabelle, 3D-LUT, HaldCLUT, filmsimulation, kreativprofil</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>lut.file</extracomment>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A .cube file, or a Hald picture. The edit keeps its path.</source>
        <extracomment>lut.file</extracomment>
        <translation>Eine .cube-Datei oder ein Hald-Bild. Die Bearbeitung speichert den Pfad.</translation>
    </message>
    <message>
        <source>Colour lookup tables</source>
        <extracomment>lut.file</extracomment>
        <translation>Farbtabellen (LUT)</translation>
    </message>
    <message>
        <source>How much of the look to use.</source>
        <extracomment>lut.amount</extracomment>
        <translation>Wie stark der Look angewendet wird.</translation>
    </message>
    <message>
        <source>Made for</source>
        <extracomment>lut.space</extracomment>
        <translation>Erstellt für</translation>
    </message>
    <message>
        <source>The colours that the LUT takes and gives. Most for photos use sRGB.</source>
        <extracomment>lut.space</extracomment>
        <translation>Der Farbraum, den die LUT erwartet und ausgibt. Die meisten LUTs für Fotos nutzen sRGB.</translation>
    </message>
    <message>
        <source>sRGB</source>
        <extracomment>lut.space</extracomment>
        <translation>sRGB</translation>
    </message>
    <message>
        <source>Rec. 709, gamma 2.4</source>
        <extracomment>lut.space</extracomment>
        <translation>Rec. 709, Gamma 2,4</translation>
    </message>
    <message>
        <source>Display P3</source>
        <extracomment>lut.space</extracomment>
        <translation>Display P3</translation>
    </message>
    <message>
        <source>Adobe RGB</source>
        <extracomment>lut.space</extracomment>
        <translation>Adobe RGB</translation>
    </message>
    <message>
        <source>ProPhoto RGB</source>
        <extracomment>lut.space</extracomment>
        <translation>ProPhoto RGB</translation>
    </message>
    <message>
        <source>Linear sRGB</source>
        <extracomment>lut.space</extracomment>
        <translation>sRGB linear</translation>
    </message>
    <message>
        <source>Linear Rec. 2020</source>
        <extracomment>lut.space</extracomment>
        <translation>Rec. 2020 linear</translation>
    </message>
    <message>
        <source>Non-local means</source>
        <extracomment>nlmeans</extracomment>
        <translation>Nichtlokales Mittel</translation>
    </message>
    <message>
        <source>Removes noise by averaging each pixel with others whose surroundings look alike.</source>
        <extracomment>nlmeans</extracomment>
        <translation>Entfernt Rauschen, indem jedes Pixel mit anderen gemittelt wird, deren Umgebung ähnlich aussieht.</translation>
    </message>
    <message>
        <source>NLM, denoise, astrophoto</source>
        <extracomment>nlmeans</extracomment>
        <translation>NLM, non-local means, entrauschen, astrofoto</translation>
    </message>
    <message>
        <source>Set the strengths from the noise in the picture.</source>
        <extracomment>nlmeans</extracomment>
        <translation>Die Stärken anhand des Rauschens im Bild einstellen.</translation>
    </message>
    <message>
        <source>How much noise to remove: its standard deviation in 8-bit sRGB codes.</source>
        <extracomment>nlmeans.strength</extracomment>
        <translation>Wie viel Rauschen entfernt wird: seine Standardabweichung in 8-Bit-sRGB-Stufen.</translation>
    </message>
    <message>
        <source>Patch</source>
        <extracomment>nlmeans.patch</extracomment>
        <translation>Patch</translation>
    </message>
    <message>
        <source>The width of the surroundings that are compared. Smaller keeps finer detail; larger is smoother.</source>
        <extracomment>nlmeans.patch</extracomment>
        <translation>Die Breite der verglichenen Umgebung. Kleiner erhält feinere Details, größer glättet mehr.</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>nlmeans.search</extracomment>
        <translation>Suchbereich</translation>
    </message>
    <message>
        <source>The width of the area that is averaged. Larger removes coarser noise, and is slower.</source>
        <extracomment>nlmeans.search</extracomment>
        <translation>Die Breite des gemittelten Bereichs. Größer entfernt gröberes Rauschen und ist langsamer.</translation>
    </message>
    <message>
        <source>Colour strength</source>
        <extracomment>nlmeans.chroma_strength</extracomment>
        <translation>Stärke Farbe</translation>
    </message>
    <message>
        <source>The strength for colour noise. At 0 it follows Strength.</source>
        <extracomment>nlmeans.chroma_strength</extracomment>
        <translation>Die Stärke für Farbrauschen. Bei 0 gilt „Stärke“.</translation>
    </message>
    <message>
        <source>Colour patch</source>
        <extracomment>nlmeans.chroma_patch</extracomment>
        <translation>Patch Farbe</translation>
    </message>
    <message>
        <source>The patch for colour noise. At 0 it follows Patch.</source>
        <extracomment>nlmeans.chroma_patch</extracomment>
        <translation>Der Patch für Farbrauschen. Bei 0 gilt „Patch“.</translation>
    </message>
    <message>
        <source>Colour search</source>
        <extracomment>nlmeans.chroma_search</extracomment>
        <translation>Suchbereich Farbe</translation>
    </message>
    <message>
        <source>The search area for colour noise. At 0 it follows Search.</source>
        <extracomment>nlmeans.chroma_search</extracomment>
        <translation>Der Suchbereich für Farbrauschen. Bei 0 gilt „Suchbereich“.</translation>
    </message>
    <message>
        <source>Box blur</source>
        <extracomment>box_blur</extracomment>
        <translation>Box-Weichzeichner</translation>
    </message>
    <message>
        <source>Replaces each pixel with the mean of a square around it.</source>
        <extracomment>box_blur</extracomment>
        <translation>Ersetzt jedes Pixel durch den Mittelwert eines Quadrats um das Pixel.</translation>
    </message>
    <message>
        <source>How far the square reaches on each side.</source>
        <extracomment>box_blur.radius</extracomment>
        <translation>Wie weit das Quadrat nach jeder Seite reicht.</translation>
    </message>
    <message>
        <source>Gaussian blur</source>
        <extracomment>gaussian_blur</extracomment>
        <translation>Gaußscher Weichzeichner</translation>
    </message>
    <message>
        <source>Softens the picture evenly in all directions.</source>
        <extracomment>gaussian_blur</extracomment>
        <translation>Zeichnet das Bild gleichmäßig in alle Richtungen weich.</translation>
    </message>
    <message>
        <source>The blur&apos;s standard deviation.</source>
        <extracomment>gaussian_blur.sigma</extracomment>
        <translation>Die Standardabweichung der Weichzeichnung.</translation>
    </message>
    <message>
        <source>Custom convolution</source>
        <extracomment>convolve</extracomment>
        <translation>Eigene Faltung</translation>
    </message>
    <message>
        <source>Replaces each pixel with a weighted sum of those around it.</source>
        <extracomment>convolve</extracomment>
        <translation>Ersetzt jedes Pixel durch eine gewichtete Summe der umliegenden Pixel.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Faltungsmatrix</translation>
    </message>
    <message>
        <source>The weights, as they lie over the picture. The marked one is the pixel&apos;s own.</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Die Gewichte, wie sie über dem Bild liegen. Das markierte gehört zum Pixel selbst.</translation>
    </message>
    <message>
        <source>Identity</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Identität</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Schärfen</translation>
    </message>
    <message>
        <source>Emboss</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Laplacian</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Laplace</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Normalise</source>
        <extracomment>convolve.normalize</extracomment>
        <translation>Normalisieren</translation>
    </message>
    <message>
        <source>Divides the weights by their sum, so that brightness stays as it is.</source>
        <extracomment>convolve.normalize</extracomment>
        <translation>Teilt die Gewichte durch ihre Summe, damit die Helligkeit gleich bleibt.</translation>
    </message>
    <message>
        <source>Bias</source>
        <extracomment>convolve.bias</extracomment>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Added to the result, to show what is negative. Middle grey is 0.18.</source>
        <extracomment>convolve.bias</extracomment>
        <translation>Wird zum Ergebnis addiert, um Negatives sichtbar zu machen. Mittelgrau ist 0,18.</translation>
    </message>
    <message>
        <source>Sobel edges</source>
        <extracomment>sobel</extracomment>
        <translation>Sobel-Kanten</translation>
    </message>
    <message>
        <source>Shows how quickly brightness changes, in place of the picture.</source>
        <extracomment>sobel</extracomment>
        <translation>Zeigt anstelle des Bildes, wie schnell sich die Helligkeit ändert.</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>sobel.output</extracomment>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>The strength of each edge, its rise to the right or downward, or the way it faces.</source>
        <extracomment>sobel.output</extracomment>
        <translation>Die Stärke jeder Kante, ihr Anstieg nach rechts oder unten oder ihre Richtung.</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <extracomment>sobel.output</extracomment>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Direction</source>
        <extracomment>sobel.output</extracomment>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Grain</source>
        <extracomment>grain</extracomment>
        <translation>Körnung</translation>
    </message>
    <message>
        <source>Adds the grain of film, most of all to the mid-tones. It looks the same at any export size.</source>
        <extracomment>grain</extracomment>
        <translation>Fügt Filmkorn hinzu, vor allem in den Mitteltönen. Es sieht in jeder Exportgröße gleich aus.</translation>
    </message>
    <message>
        <source>film grain</source>
        <extracomment>grain</extracomment>
        <translation>filmkorn, korn</translation>
    </message>
    <message>
        <source>How strongly the grain shows.</source>
        <extracomment>grain.amount</extracomment>
        <translation>Wie deutlich das Korn zu sehen ist.</translation>
    </message>
    <message>
        <source>Grain size</source>
        <extracomment>grain.size</extracomment>
        <translation>Korngröße</translation>
    </message>
    <message>
        <source>From the fine grain of a slow film to the large grain of a fast one.</source>
        <extracomment>grain.size</extracomment>
        <translation>Vom feinen Korn eines niedrigempfindlichen Films bis zum groben eines hochempfindlichen.</translation>
    </message>
    <message>
        <source>Grain roughness</source>
        <extracomment>grain.roughness</extracomment>
        <translation>Kornrauheit</translation>
    </message>
    <message>
        <source>From an even texture to grains that gather in clumps.</source>
        <extracomment>grain.roughness</extracomment>
        <translation>Von gleichmäßiger Struktur bis zu verklumptem Korn.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <extracomment>grain.roughness</extracomment>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Resize</source>
        <extracomment>resize</extracomment>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Scales the finished picture down to fit a size. It never enlarges.</source>
        <extracomment>resize</extracomment>
        <translation>Verkleinert das fertige Bild auf eine Höchstgröße. Vergrößert wird nie.</translation>
    </message>
    <message>
        <source>The picture is at most this wide.</source>
        <extracomment>resize.width</extracomment>
        <translation>Das Bild ist höchstens so breit.</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>resize.height</extracomment>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The picture is at most this tall.</source>
        <extracomment>resize.height</extracomment>
        <translation>Das Bild ist höchstens so hoch.</translation>
    </message>
    <message>
        <source>Filter</source>
        <extracomment>resize.filter</extracomment>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Lanczos is a little crisper.</source>
        <extracomment>resize.filter</extracomment>
        <translation>Lanczos ist etwas schärfer.</translation>
    </message>
    <message>
        <source>Cubic</source>
        <extracomment>resize.filter</extracomment>
        <translation>Kubisch</translation>
    </message>
    <message>
        <source>Lanczos</source>
        <extracomment>resize.filter</extracomment>
        <translation>Lanczos</translation>
    </message>
    <message>
        <source>Output</source>
        <extracomment>output</extracomment>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Converts to the colours of the screen or of the exported file.</source>
        <extracomment>output</extracomment>
        <translation>Wandelt in die Farben des Bildschirms oder der exportierten Datei um.</translation>
    </message>
    <message>
        <source>Compress gamut</source>
        <extracomment>output.compress_gamut</extracomment>
        <translation>Farbumfang komprimieren</translation>
    </message>
    <message>
        <source>Keeps detail and hue in colours that are too strong or too bright for the output.</source>
        <extracomment>output.compress_gamut</extracomment>
        <translation>Erhält Zeichnung und Farbton in Farben, die für die Ausgabe zu kräftig oder zu hell sind.</translation>
    </message>
    <message>
        <source>Dither</source>
        <extracomment>output.dither</extracomment>
        <translation>Dithering</translation>
    </message>
    <message>
        <source>Prevents bands in smooth skies, at 8 bits.</source>
        <extracomment>output.dither</extracomment>
        <translation>Verhindert bei 8 Bit Streifen in glattem Himmel.</translation>
    </message>
    <message>
        <source>Brush</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Paint where the mask acts.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Malen, wo die Maske wirken soll.</translation>
    </message>
    <message>
        <source>How much this shape counts in the mask.</source>
        <extracomment>brush.opacity</extracomment>
        <translation>Wie stark diese Form in der Maske zählt.</translation>
    </message>
    <message>
        <source>Combine</source>
        <extracomment>brush.combine</extracomment>
        <translation>Kombinieren</translation>
    </message>
    <message>
        <source>What this shape does to those above it.</source>
        <extracomment>brush.combine</extracomment>
        <translation>Wie diese Form auf die Formen darüber wirkt.</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>brush.combine</extracomment>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Subtract</source>
        <extracomment>brush.combine</extracomment>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Intersect</source>
        <extracomment>brush.combine</extracomment>
        <translation>Schneiden</translation>
    </message>
    <message>
        <source>Invert shape</source>
        <extracomment>brush.invert</extracomment>
        <translation>Form umkehren</translation>
    </message>
    <message>
        <source>Takes all that lies outside it.</source>
        <extracomment>brush.invert</extracomment>
        <translation>Erfasst alles, was außerhalb liegt.</translation>
    </message>
    <message>
        <source>Linear gradient</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Linearer Verlauf</translation>
    </message>
    <message>
        <source>Fades out along a line, as for a sky.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Läuft entlang einer Linie aus, etwa für einen Himmel.</translation>
    </message>
    <message>
        <source>Radial gradient</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Radialer Verlauf</translation>
    </message>
    <message>
        <source>A soft ellipse, as for a face.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Eine weiche Ellipse, etwa für ein Gesicht.</translation>
    </message>
    <message>
        <source>How much of the way to the middle it fades over.</source>
        <extracomment>radial.feather</extracomment>
        <translation>Über welchen Teil des Wegs zur Mitte der Übergang reicht.</translation>
    </message>
    <message>
        <source>Turns the ellipse.</source>
        <extracomment>radial.angle</extracomment>
        <translation>Dreht die Ellipse.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>An outline through corners that you place.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Ein Umriss durch selbst gesetzte Eckpunkte.</translation>
    </message>
    <message>
        <source>Smooth corners</source>
        <extracomment>polygon.smooth</extracomment>
        <translation>Ecken glätten</translation>
    </message>
    <message>
        <source>Bends the sides into one curve.</source>
        <extracomment>polygon.smooth</extracomment>
        <translation>Biegt die Seiten zu einer Kurve.</translation>
    </message>
    <message>
        <source>Softens the outline, to both sides.</source>
        <extracomment>polygon.feather</extracomment>
        <translation>Macht den Umriss nach beiden Seiten weich.</translation>
    </message>
    <message>
        <source>Luminance range</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Luminanzbereich</translation>
    </message>
    <message>
        <source>Takes the tones between two limits.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Erfasst die Töne zwischen zwei Grenzen.</translation>
    </message>
    <message>
        <source>Darkest</source>
        <extracomment>luminance.from</extracomment>
        <translation>Dunkelster Ton</translation>
    </message>
    <message>
        <source>The darkest tone that it takes fully.</source>
        <extracomment>luminance.from</extracomment>
        <translation>Der dunkelste Ton, der voll erfasst wird.</translation>
    </message>
    <message>
        <source>Brightest</source>
        <extracomment>luminance.to</extracomment>
        <translation>Hellster Ton</translation>
    </message>
    <message>
        <source>The brightest tone that it takes fully.</source>
        <extracomment>luminance.to</extracomment>
        <translation>Der hellste Ton, der voll erfasst wird.</translation>
    </message>
    <message>
        <source>How gently it fades beyond the limits.</source>
        <extracomment>luminance.feather</extracomment>
        <translation>Wie sanft der Bereich jenseits der Grenzen ausläuft.</translation>
    </message>
    <message>
        <source>Colour range</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Farbbereich</translation>
    </message>
    <message>
        <source>Takes what is like the colours that you pick.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Erfasst, was den aufgenommenen Farben ähnelt.</translation>
    </message>
    <message>
        <source>How unlike those a colour may be.</source>
        <extracomment>color.range</extracomment>
        <translation>Wie stark eine Farbe von diesen abweichen darf.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <extracomment>mask.opacity</extracomment>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>How strongly the adjustment acts.</source>
        <extracomment>mask.opacity</extracomment>
        <translation>Wie stark die Anpassung wirkt.</translation>
    </message>
    <message>
        <source>Refine edges</source>
        <extracomment>mask.refine</extracomment>
        <translation>Kanten verfeinern</translation>
    </message>
    <message>
        <source>Lays the mask&apos;s edges onto those of the picture. Higher values look further for them.</source>
        <extracomment>mask.refine</extracomment>
        <translation>Legt die Kanten der Maske auf die des Bildes. Höhere Werte suchen in größerem Umkreis.</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <extracomment>mask.blend</extracomment>
        <translation>Füllmethode</translation>
    </message>
    <message>
        <source>How the adjusted picture is mixed with the one below.</source>
        <extracomment>mask.blend</extracomment>
        <translation>Wie das angepasste Bild mit dem darunter gemischt wird.</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>mask.blend</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Lighten</source>
        <extracomment>mask.blend</extracomment>
        <translation>Aufhellen</translation>
    </message>
    <message>
        <source>Darken</source>
        <extracomment>mask.blend</extracomment>
        <translation>Abdunkeln</translation>
    </message>
    <message>
        <source>Multiply</source>
        <extracomment>mask.blend</extracomment>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Screen</source>
        <extracomment>mask.blend</extracomment>
        <translation>Negativ multiplizieren</translation>
    </message>
    <message>
        <source>Overlay</source>
        <extracomment>mask.blend</extracomment>
        <translation>Ineinanderkopieren</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <extracomment>mask.blend</extracomment>
        <translation>Luminanz</translation>
    </message>
    <message>
        <source>Difference</source>
        <extracomment>mask.blend</extracomment>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Invert mask</source>
        <extracomment>mask.invert</extracomment>
        <translation>Maske umkehren</translation>
    </message>
    <message>
        <source>Acts everywhere else.</source>
        <extracomment>mask.invert</extracomment>
        <translation>Wirkt überall sonst.</translation>
    </message>
    <message>
        <source>How much of the brush is its soft edge.</source>
        <extracomment>stroke.feather</extracomment>
        <translation>Welchen Anteil am Pinsel die weiche Kante hat.</translation>
    </message>
    <message>
        <source>Flow</source>
        <extracomment>stroke.flow</extracomment>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>How much one stroke paints. Strokes add up.</source>
        <extracomment>stroke.flow</extracomment>
        <translation>Wie viel ein Strich aufträgt. Striche addieren sich.</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>stroke.erase</extracomment>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Takes paint away. Alt does so while it is held.</source>
        <extracomment>stroke.erase</extracomment>
        <translation>Entfernt Gemaltes. Geht auch mit gedrückter Alt-Taste.</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>spot.mode</extracomment>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Healing takes the source&apos;s texture, and the tone and colour around the spot. Cloning copies the source as it is.</source>
        <extracomment>spot.mode</extracomment>
        <translation>Reparieren nimmt die Struktur der Quelle sowie Ton und Farbe rund um die Stelle. Klonen kopiert die Quelle unverändert.</translation>
    </message>
    <message>
        <source>Heal</source>
        <extracomment>spot.mode</extracomment>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Clone</source>
        <extracomment>spot.mode</extracomment>
        <translation>Klonen</translation>
    </message>
    <message>
        <source>How much of the spot is its soft edge.</source>
        <extracomment>spot.feather</extracomment>
        <translation>Welchen Anteil an der Stelle die weiche Kante hat.</translation>
    </message>
    <message>
        <source>Lower it to weaken a wrinkle, and not remove it.</source>
        <extracomment>spot.opacity</extracomment>
        <translation>Verringern, um eine Falte zu mildern, statt sie zu entfernen.</translation>
    </message>
    <message>
        <source>No look</source>
        <extracomment>preset</extracomment>
        <translation>Kein Look</translation>
    </message>
    <message>
        <source>Takes away what the other built-in presets set.</source>
        <extracomment>preset</extracomment>
        <translation>Entfernt, was die anderen mitgelieferten Presets einstellen.</translation>
    </message>
    <message>
        <source>Crisp</source>
        <extracomment>preset</extracomment>
        <translation>Knackig</translation>
    </message>
    <message>
        <source>More contrast and a slightly deeper sky, with true colours.</source>
        <extracomment>preset</extracomment>
        <translation>Mehr Kontrast und ein etwas satterer Himmel, bei natürlichen Farben.</translation>
    </message>
    <message>
        <source>Vivid</source>
        <extracomment>preset</extracomment>
        <translation>Lebendig</translation>
    </message>
    <message>
        <source>Rich greens and blues, as on slide film. Skin is spared.</source>
        <extracomment>preset</extracomment>
        <translation>Sattes Grün und Blau wie auf Diafilm. Haut wird geschont.</translation>
    </message>
    <message>
        <source>Soft portrait</source>
        <extracomment>preset</extracomment>
        <translation>Weiches Porträt</translation>
    </message>
    <message>
        <source>Light, warm skin and gentle contrast, with quiet surroundings.</source>
        <extracomment>preset</extracomment>
        <translation>Helle, warme Haut und sanfter Kontrast, mit ruhiger Umgebung.</translation>
    </message>
    <message>
        <source>Golden hour</source>
        <extracomment>preset</extracomment>
        <translation>Goldene Stunde</translation>
    </message>
    <message>
        <source>The warmth of a low sun.</source>
        <extracomment>preset</extracomment>
        <translation>Die Wärme der tief stehenden Sonne.</translation>
    </message>
    <message>
        <source>Cool morning</source>
        <extracomment>preset</extracomment>
        <translation>Kühler Morgen</translation>
    </message>
    <message>
        <source>Pale, airy and a little blue.</source>
        <extracomment>preset</extracomment>
        <translation>Blass, luftig und leicht bläulich.</translation>
    </message>
    <message>
        <source>Teal and orange</source>
        <extracomment>preset</extracomment>
        <translation>Teal und Orange</translation>
    </message>
    <message>
        <source>Warm skin and lights against teal shadows, as in the cinema.</source>
        <extracomment>preset</extracomment>
        <translation>Warme Haut und Lichter vor blaugrünen Tiefen, wie im Kino.</translation>
    </message>
    <message>
        <source>Faded film</source>
        <extracomment>preset</extracomment>
        <translation>Verblasster Film</translation>
    </message>
    <message>
        <source>Lifted blacks, creamy whites and fine grain, like an old colour print.</source>
        <extracomment>preset</extracomment>
        <translation>Angehobenes Schwarz, cremiges Weiß und feines Korn, wie ein alter Farbabzug.</translation>
    </message>
    <message>
        <source>Deep forest</source>
        <extracomment>preset</extracomment>
        <translation>Tiefer Wald</translation>
    </message>
    <message>
        <source>Dark, muted greens, among which warm colours stand out.</source>
        <extracomment>preset</extracomment>
        <translation>Dunkle, gedämpfte Grüntöne, aus denen warme Farben hervortreten.</translation>
    </message>
    <message>
        <source>Mono, classic</source>
        <extracomment>preset</extracomment>
        <translation>S/W, klassisch</translation>
    </message>
    <message>
        <source>Black and white with a full range of greys, as through a yellow filter.</source>
        <extracomment>preset</extracomment>
        <translation>Schwarzweiß mit voller Grauskala, wie durch einen Gelbfilter.</translation>
    </message>
    <message>
        <source>Mono, red filter</source>
        <extracomment>preset</extracomment>
        <translation>S/W, Rotfilter</translation>
    </message>
    <message>
        <source>Black and white with dark skies and bright skin.</source>
        <extracomment>preset</extracomment>
        <translation>Schwarzweiß mit dunklem Himmel und heller Haut.</translation>
    </message>
    <message>
        <source>Mono, press</source>
        <extracomment>preset</extracomment>
        <translation>S/W, Reportage</translation>
    </message>
    <message>
        <source>Hard, grainy black and white, like pushed film.</source>
        <extracomment>preset</extracomment>
        <translation>Hartes, körniges Schwarzweiß, wie gepushter Film.</translation>
    </message>
    <message>
        <source>Mono, sepia</source>
        <extracomment>preset</extracomment>
        <translation>S/W, Sepia</translation>
    </message>
    <message>
        <source>A soft, brown-toned print.</source>
        <extracomment>preset</extracomment>
        <translation>Ein weicher, braun getonter Abzug.</translation>
    </message>
    <message>
        <source>Full-size JPEG</source>
        <extracomment>export preset</extracomment>
        <translation>JPEG in voller Größe</translation>
    </message>
    <message>
        <source>Web</source>
        <extracomment>export preset</extracomment>
        <translation>Web</translation>
    </message>
    <message>
        <source>TIFF for editing</source>
        <extracomment>export preset</extracomment>
        <translation>TIFF zum Bearbeiten</translation>
    </message>
    <message>
        <source>Adobe RGB (compatible)</source>
        <extracomment>colour space</extracomment>
        <translation>Adobe RGB (kompatibel)</translation>
    </message>
    <message>
        <source>Rec. 2020</source>
        <extracomment>colour space</extracomment>
        <translation>Rec. 2020</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is one value too many</source>
        <extracomment>cube_file</extracomment>
        <translation>„{}“ ist ein Wert zu viel</translation>
    </message>
    <message>
        <source>is not a .cube file: it has no LUT_1D_SIZE or LUT_3D_SIZE</source>
        <extracomment>cube_file</extracomment>
        <translation>ist keine .cube-Datei: LUT_1D_SIZE oder LUT_3D_SIZE fehlt</translation>
    </message>
    <message>
        <source>has {} rows of values, where its size calls for {}</source>
        <extracomment>cube_file</extracomment>
        <translation>die Zahl der Wertezeilen ist {}, die Größe verlangt aber {}</translation>
    </message>
    <message>
        <source>its range of inputs is empty</source>
        <extracomment>cube_file</extracomment>
        <translation>der Eingabebereich ist leer</translation>
    </message>
    <message>
        <source>the keyword {} is not supported</source>
        <extracomment>cube_file</extracomment>
        <translation>das Schlüsselwort {} wird nicht unterstützt</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <extracomment>cube_file</extracomment>
        <translation>eine Zahl fehlt</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number up to {}, such as 0.25</source>
        <extracomment>cube_file</extracomment>
        <translation>„{}“ ist keine Zahl bis {}, wie etwa 0.25</translation>
    </message>
    <message>
        <source>the size must be a whole number from 2 to {}, not {}</source>
        <extracomment>cube_file</extracomment>
        <translation>die Größe muss eine ganze Zahl von 2 bis {} sein, nicht {}</translation>
    </message>
    <message>
        <source>is in UTF-16; save it as UTF-8</source>
        <extracomment>cube_file</extracomment>
        <translation>ist in UTF-16 codiert; bitte als UTF-8 speichern</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <extracomment>cube_file</extracomment>
        <translation>Zeile {}: {}</translation>
    </message>
    <message>
        <source>is not a DCP camera profile</source>
        <extracomment>dcp</extracomment>
        <translation>ist kein DCP-Kameraprofil</translation>
    </message>
    <message>
        <source>is {}x{}, but a Hald LUT&apos;s sides are the cube of a number, such as 512x512</source>
        <extracomment>lut</extracomment>
        <translation>misst {}x{}, die Seitenlänge einer Hald-LUT ist aber eine Kubikzahl, etwa 512x512</translation>
    </message>
    <message>
        <source>a Hald LUT must be RGB or grey, with 8 or 16 bits</source>
        <extracomment>lut</extracomment>
        <translation>eine Hald-LUT muss RGB oder grau sein, mit 8 oder 16 Bit</translation>
    </message>
    <message>
        <source>CPU ({}, 1 thread)</source>
        <extracomment>cpu_backend</extracomment>
        <translation>CPU ({}, 1 Thread)</translation>
    </message>
    <message>
        <source>CPU ({}, {} threads)</source>
        <extracomment>cpu_backend</extracomment>
        <translation>CPU ({}, {} Threads)</translation>
    </message>
    <message>
        <source>it is not available</source>
        <extracomment>discovery</extracomment>
        <translation>es ist nicht verfügbar</translation>
    </message>
    <message>
        <source>its driver has no compiler</source>
        <extracomment>discovery</extracomment>
        <translation>sein Treiber hat keinen Compiler</translation>
    </message>
    <message>
        <source>it lacks OpenCL C 1.2</source>
        <extracomment>discovery</extracomment>
        <translation>es unterstützt OpenCL C 1.2 nicht</translation>
    </message>
    <message>
        <source>its work-groups are too small</source>
        <extracomment>discovery</extracomment>
        <translation>seine Work-Groups sind zu klein</translation>
    </message>
    <message>
        <source>it has too little local memory</source>
        <extracomment>discovery</extracomment>
        <translation>es hat zu wenig lokalen Speicher</translation>
    </message>
    <message>
        <source>it is big-endian</source>
        <extracomment>discovery</extracomment>
        <translation>es arbeitet mit Big-Endian</translation>
    </message>
    <message>
        <source>its driver does not describe it ({} gave {})</source>
        <extracomment>discovery</extracomment>
        <translation>sein Treiber beschreibt es nicht ({} ergab {})</translation>
    </message>
    <message>
        <source>an error of the driver&apos;s own, number {}</source>
        <extracomment>errors</extracomment>
        <translation>ein treibereigener Fehler, Nummer {}</translation>
    </message>
    <message>
        <source>the device is no longer listed</source>
        <extracomment>opencl_backend</extracomment>
        <translation>das Gerät wird nicht mehr aufgeführt</translation>
    </message>
    <message>
        <source>Own primaries</source>
        <extracomment>coded_color</extracomment>
        <translation>Eigene Primärfarben</translation>
    </message>
    <message>
        <source>{}, gamma {:.2g}</source>
        <extracomment>coded_color</extracomment>
        <translation>{}, Gamma {:.2g}</translation>
    </message>
    <message>
        <source>That spot is grey. Start on a colour.</source>
        <extracomment>hue_bands</extracomment>
        <translation>Diese Stelle ist grau. Beginnen Sie auf einer Farbe.</translation>
    </message>
    <message>
        <source>is neither an ICC file nor one of {}</source>
        <extracomment>output_space</extracomment>
        <translation>ist weder eine ICC-Datei noch einer der Werte {}</translation>
    </message>
    <message>
        <source>is not an ICC profile</source>
        <extracomment>output_space</extracomment>
        <translation>ist kein ICC-Profil</translation>
    </message>
    <message>
        <source>is not an RGB profile, and only RGB pictures can be made</source>
        <extracomment>output_space</extracomment>
        <translation>ist kein RGB-Profil, und nur RGB-Bilder können erzeugt werden</translation>
    </message>
    <message>
        <source>is a damaged profile, or one for input only</source>
        <extracomment>output_space</extracomment>
        <translation>ist ein beschädigtes Profil oder ein reines Eingabeprofil</translation>
    </message>
    <message>
        <source>{} s left</source>
        <extracomment>pace</extracomment>
        <translation>noch {} s</translation>
    </message>
    <message>
        <source>{} min left</source>
        <extracomment>pace</extracomment>
        <translation>noch {} min</translation>
    </message>
    <message>
        <source>{:.1f} h left</source>
        <extracomment>pace</extracomment>
        <translation>noch {:.1f} h</translation>
    </message>
    <message>
        <source>a snapshot needs a name</source>
        <extracomment>document</extracomment>
        <translation>ein Schnappschuss braucht einen Namen</translation>
    </message>
    <message>
        <source>the name {} is taken</source>
        <extracomment>document</extracomment>
        <translation>der Name {} ist vergeben</translation>
    </message>
    <message>
        <source>{} can be used only once</source>
        <extracomment>document</extracomment>
        <translation>{} kann nur einmal verwendet werden</translation>
    </message>
    <message>
        <source>{} is not a duplicate, so it cannot be removed</source>
        <extracomment>document</extracomment>
        <translation>{} ist kein Duplikat und kann daher nicht entfernt werden</translation>
    </message>
    <message>
        <source>{} is not a duplicate, so it cannot be renamed</source>
        <extracomment>document</extracomment>
        <translation>{} ist kein Duplikat und kann daher nicht umbenannt werden</translation>
    </message>
    <message>
        <source>a name cannot be empty, or have an equals sign</source>
        <extracomment>document</extracomment>
        <translation>ein Name darf nicht leer sein und kein Gleichheitszeichen enthalten</translation>
    </message>
    <message>
        <source>the history has no step {}</source>
        <extracomment>document</extracomment>
        <translation>das Protokoll hat keinen Schritt {}</translation>
    </message>
    <message>
        <source>the history has no snapshot {}</source>
        <extracomment>document</extracomment>
        <translation>das Protokoll hat keinen Schnappschuss {}</translation>
    </message>
    <message>
        <source>{} does not apply to this photo</source>
        <extracomment>document</extracomment>
        <translation>{} ist auf dieses Foto nicht anwendbar</translation>
    </message>
    <message>
        <source>this version does not know {}: it is kept, but has no effect</source>
        <extracomment>edit</extracomment>
        <translation>diese Version kennt {} nicht: Es bleibt erhalten, hat aber keine Wirkung</translation>
    </message>
    <message>
        <source>{} was set by a later version, and may look different</source>
        <extracomment>edit</extracomment>
        <translation>{} wurde mit einer neueren Version eingestellt und kann anders aussehen</translation>
    </message>
    <message>
        <source>{} is kept, but has no effect: {}</source>
        <extracomment>edit</extracomment>
        <translation>{} bleibt erhalten, hat aber keine Wirkung: {}</translation>
    </message>
    <message>
        <source>{}.offsets must be an object, in braces</source>
        <extracomment>edit_file</extracomment>
        <translation>{}.offsets muss ein Objekt in geschweiften Klammern sein</translation>
    </message>
    <message>
        <source>{}.offsets.{}: only a slider can be moved, and only by a number</source>
        <extracomment>edit_file</extracomment>
        <translation>{}.offsets.{}: Nur ein Regler lässt sich verschieben, und nur um eine Zahl</translation>
    </message>
    <message>
        <source>not carried over: {}</source>
        <extracomment>edit_file</extracomment>
        <translation>nicht übernommen: {}</translation>
    </message>
    <message>
        <source>{} cannot be named {}: a copy of {} has that name</source>
        <extracomment>edit_file</extracomment>
        <translation>{} kann nicht {} heißen: Eine Kopie von {} trägt diesen Namen</translation>
    </message>
    <message>
        <source>has a step without an id of its own</source>
        <extracomment>history</extracomment>
        <translation>hat einen Schritt ohne eigene ID</translation>
    </message>
    <message>
        <source>lacks the step {}, which {} follows</source>
        <extracomment>history</extracomment>
        <translation>es fehlt der Schritt {}, auf den {} folgt</translation>
    </message>
    <message>
        <source>{} on</source>
        <extracomment>names</extracomment>
        <translation>{} ein</translation>
    </message>
    <message>
        <source>{} off</source>
        <extracomment>names</extracomment>
        <translation>{} aus</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>names</extracomment>
        <translation>ohne</translation>
    </message>
    <message>
        <source>{}, Delete</source>
        <extracomment>names</extracomment>
        <translation>{}, Löschen</translation>
    </message>
    <message>
        <source>Reset all</source>
        <extracomment>names</extracomment>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Reset {}</source>
        <extracomment>names</extracomment>
        <translation>{} zurücksetzen</translation>
    </message>
    <message>
        <source>Add {}</source>
        <extracomment>names</extracomment>
        <translation>{} hinzufügen</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <extracomment>names</extracomment>
        <translation>{} entfernen</translation>
    </message>
    <message>
        <source>Rename to {}</source>
        <extracomment>names</extracomment>
        <translation>In {} umbenennen</translation>
    </message>
    <message>
        <source>Apply settings</source>
        <extracomment>names</extracomment>
        <translation>Einstellungen anwenden</translation>
    </message>
    <message>
        <source>Preset: {}</source>
        <extracomment>names</extracomment>
        <translation>Preset: {}</translation>
    </message>
    <message>
        <source>Changed outside Calotype</source>
        <extracomment>names</extracomment>
        <translation>Außerhalb von Calotype geändert</translation>
    </message>
    <message>
        <source>Auto</source>
        <extracomment>names</extracomment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>names</extracomment>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>there is no preset &quot;{}&quot;; the presets are {}</source>
        <extracomment>preset_library</extracomment>
        <translation>es gibt kein Preset „{}“; die Presets sind {}</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <extracomment>preset_library</extracomment>
        <translation>ein Preset braucht einen Namen</translation>
    </message>
    <message>
        <source>that name is too long for a preset</source>
        <extracomment>preset_library</extracomment>
        <translation>dieser Name ist zu lang für ein Preset</translation>
    </message>
    <message>
        <source>a preset&apos;s name is that of its file, so it cannot start with a dot or hold a slash</source>
        <extracomment>preset_library</extracomment>
        <translation>der Name eines Presets ist sein Dateiname und darf daher weder mit einem Punkt beginnen noch einen Schrägstrich enthalten</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is the name of a built-in preset</source>
        <extracomment>preset_library</extracomment>
        <translation>„{}“ ist der Name eines mitgelieferten Presets</translation>
    </message>
    <message>
        <source>was not saved, since it could not be used: {}</source>
        <extracomment>preset_library</extracomment>
        <translation>wurde nicht gespeichert, da nicht verwendbar: {}</translation>
    </message>
    <message>
        <source>cannot be read, so it is not replaced; choose another name</source>
        <extracomment>preset_library</extracomment>
        <translation>kann nicht gelesen werden und wird daher nicht ersetzt; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>there is a preset &quot;{}&quot; already</source>
        <extracomment>preset_library</extracomment>
        <translation>es gibt bereits ein Preset „{}“</translation>
    </message>
    <message>
        <source>{}.{}= needs a slider and a number, as in exposure.ev+=0.3</source>
        <extracomment>setting</extracomment>
        <translation>{}.{}= braucht einen Regler und eine Zahl, wie in exposure.ev+=0.3</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not MODULE.KEY=VALUE, such as exposure.ev=0.7</source>
        <extracomment>setting</extracomment>
        <translation>„{}“ hat nicht die Form MODULE.KEY=VALUE, wie etwa exposure.ev=0.7</translation>
    </message>
    <message>
        <source>{}.enabled takes true or false, not &quot;{}&quot;</source>
        <extracomment>setting</extracomment>
        <translation>{}.enabled erwartet true oder false, nicht „{}“</translation>
    </message>
    <message>
        <source>would be larger than the limit of {} MB</source>
        <extracomment>sidecar</extracomment>
        <translation>wäre größer als die erlaubten {} MB</translation>
    </message>
    <message>
        <source>its edit is kept in {}</source>
        <extracomment>sidecar</extracomment>
        <translation>die Bearbeitung liegt in {}</translation>
    </message>
    <message>
        <source>another program has locked its folder</source>
        <extracomment>sidecar</extracomment>
        <translation>ein anderes Programm hat den Ordner gesperrt</translation>
    </message>
    <message>
        <source>the edit could not be saved: {}; and {}</source>
        <extracomment>sidecar</extracomment>
        <translation>die Bearbeitung konnte nicht gespeichert werden: {}; und {}</translation>
    </message>
    <message>
        <source>{}; the edit is kept in {}</source>
        <extracomment>sidecar</extracomment>
        <translation>{}; die Bearbeitung liegt in {}</translation>
    </message>
    <message>
        <source>{} must be an object, in braces</source>
        <extracomment>stored_file</extracomment>
        <translation>{} muss ein Objekt in geschweiften Klammern sein</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be text, in quotes</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; muss Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be true or false</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; muss true oder false sein</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be a whole number from 1 on, without quotes</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; muss eine ganze Zahl ab 1 sein, ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be a list, in brackets</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; muss eine Liste in eckigen Klammern sein</translation>
    </message>
    <message>
        <source>each module</source>
        <extracomment>stored_file</extracomment>
        <translation>jedes Modul</translation>
    </message>
    <message>
        <source>each module needs an &quot;id&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>jedes Modul braucht eine &quot;id&quot;</translation>
    </message>
    <message>
        <source>lists {} twice; give the second another &quot;name&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>führt {} zweimal auf; geben Sie dem zweiten einen anderen &quot;name&quot;</translation>
    </message>
    <message>
        <source>each step</source>
        <extracomment>stored_file</extracomment>
        <translation>jeder Schritt</translation>
    </message>
    <message>
        <source>each snapshot</source>
        <extracomment>stored_file</extracomment>
        <translation>jeder Schnappschuss</translation>
    </message>
    <message>
        <source>each snapshot needs an &quot;id&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>jeder Schnappschuss braucht eine &quot;id&quot;</translation>
    </message>
    <message>
        <source>has a history without steps</source>
        <extracomment>stored_file</extracomment>
        <translation>hat ein Protokoll ohne Schritte</translation>
    </message>
    <message>
        <source>lacks its current step, {}</source>
        <extracomment>stored_file</extracomment>
        <translation>es fehlt der aktuelle Schritt, {}</translation>
    </message>
    <message>
        <source>is empty</source>
        <extracomment>stored_file</extracomment>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>the whole file</source>
        <extracomment>stored_file</extracomment>
        <translation>die ganze Datei</translation>
    </message>
    <message>
        <source>has format {}, and needs a later release of Calotype</source>
        <extracomment>stored_file</extracomment>
        <translation>hat das Format {} und braucht eine neuere Version von Calotype</translation>
    </message>
    <message>
        <source>is not an edit: it has no list of &quot;modules&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>ist keine Bearbeitung: Die Liste &quot;modules&quot; fehlt</translation>
    </message>
    <message>
        <source>there is no module &quot;{}&quot;; the modules are {}</source>
        <extracomment>validation</extracomment>
        <translation>es gibt kein Modul „{}“; die Module sind {}</translation>
    </message>
    <message>
        <source>{} has no parameter &quot;{}&quot;, nor any other</source>
        <extracomment>validation</extracomment>
        <translation>{} hat keinen Parameter „{}“ und auch keinen anderen</translation>
    </message>
    <message>
        <source>{} has no parameter &quot;{}&quot;; it has {}</source>
        <extracomment>validation</extracomment>
        <translation>{} hat keinen Parameter „{}“, sondern {}</translation>
    </message>
    <message>
        <source>{} cannot be named {}, which is another module</source>
        <extracomment>validation</extracomment>
        <translation>{} kann nicht {} heißen, das ist ein anderes Modul</translation>
    </message>
    <message>
        <source>{} can be used only once, so it takes no other name</source>
        <extracomment>validation</extracomment>
        <translation>{} kann nur einmal verwendet werden und erhält daher keinen anderen Namen</translation>
    </message>
    <message>
        <source>{} cannot be switched off</source>
        <extracomment>validation</extracomment>
        <translation>{} lässt sich nicht ausschalten</translation>
    </message>
    <message>
        <source>{}.{} takes {}, not {}</source>
        <extracomment>validation</extracomment>
        <translation>{}.{} erwartet {}, nicht {}</translation>
    </message>
    <message>
        <source>{}.mask must be an object, in braces</source>
        <extracomment>validation</extracomment>
        <translation>{}.mask muss ein Objekt in geschweiften Klammern sein</translation>
    </message>
    <message>
        <source>{} works on the whole picture, and takes no mask</source>
        <extracomment>validation</extracomment>
        <translation>{} wirkt auf das ganze Bild und erlaubt keine Maske</translation>
    </message>
    <message>
        <source>{} has the field &quot;{}&quot;; the fields are id, name, enabled, version, params, offsets, mask</source>
        <extracomment>validation</extracomment>
        <translation>{} hat das Feld &quot;{}&quot;; die Felder sind id, name, enabled, version, params, offsets, mask</translation>
    </message>
    <message>
        <source>version {} of {} needs a later release; this one has version {}</source>
        <extracomment>validation</extracomment>
        <translation>Version {} von {} braucht ein neueres Calotype; dieses hat Version {}</translation>
    </message>
    <message>
        <source>is nested more than {} levels deep</source>
        <extracomment>value_json</extracomment>
        <translation>ist mehr als {} Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>gives {} twice in one object; keep one of them</source>
        <extracomment>value_json</extracomment>
        <translation>enthält {} zweimal in einem Objekt; behalten Sie nur eines davon</translation>
    </message>
    <message>
        <source>is not valid JSON: {}</source>
        <extracomment>value_json</extracomment>
        <translation>ist kein gültiges JSON: {}</translation>
    </message>
    <message>
        <source>must be an object, in braces</source>
        <extracomment>value_json</extracomment>
        <translation>muss ein Objekt in geschweiften Klammern sein</translation>
    </message>
    <message>
        <source>the quality is from 1 to 100, not {}</source>
        <extracomment>export</extracomment>
        <translation>die Qualität muss zwischen 1 und 100 liegen, nicht bei {}</translation>
    </message>
    <message>
        <source>the size must be at least 1x1</source>
        <extracomment>export</extracomment>
        <translation>die Größe muss mindestens 1x1 sein</translation>
    </message>
    <message>
        <source>the ppi is from 1 to {}, not {}</source>
        <extracomment>export</extracomment>
        <translation>der ppi-Wert muss zwischen 1 und {} liegen, nicht bei {}</translation>
    </message>
    <message>
        <source>a print needs a width and a height</source>
        <extracomment>export</extracomment>
        <translation>ein Druck braucht Breite und Höhe</translation>
    </message>
    <message>
        <source>is the original, which is never overwritten</source>
        <extracomment>export</extracomment>
        <translation>ist das Original, das nie überschrieben wird</translation>
    </message>
    <message>
        <source>already exists</source>
        <extracomment>export</extracomment>
        <translation>existiert bereits</translation>
    </message>
    <message>
        <source>its folder cannot be made: {}</source>
        <extracomment>export</extracomment>
        <translation>der Ordner kann nicht angelegt werden: {}</translation>
    </message>
    <message>
        <source>is an input, and an input is never overwritten</source>
        <extracomment>export</extracomment>
        <translation>ist eine Eingabedatei, und diese wird nie überschrieben</translation>
    </message>
    <message>
        <source>{} cannot hold the picture&apos;s transparency, so it was left out.</source>
        <extracomment>export</extracomment>
        <translation>{} kann die Transparenz des Bildes nicht speichern; sie wurde weggelassen.</translation>
    </message>
    <message>
        <source>has the unknown setting &quot;{}&quot;</source>
        <extracomment>export_presets</extracomment>
        <translation>hat die unbekannte Einstellung &quot;{}&quot;</translation>
    </message>
    <message>
        <source>&quot;{}&quot; cannot be {}</source>
        <extracomment>export_presets</extracomment>
        <translation>&quot;{}&quot; kann nicht {} sein</translation>
    </message>
    <message>
        <source>there is no export preset &quot;{}&quot;; the presets are {}</source>
        <extracomment>export_presets</extracomment>
        <translation>es gibt kein Export-Preset „{}“; die Presets sind {}</translation>
    </message>
    <message>
        <source>the print would have {:.0f}x{:.0f} pixels, and the limits are {} a side and {} MP; lower its ppi</source>
        <extracomment>print</extracomment>
        <translation>der Druck hätte {:.0f}x{:.0f} Pixel, erlaubt sind {} pro Seite und {} MP; verringern Sie den ppi-Wert</translation>
    </message>
    <message>
        <source>a watermark&apos;s size is from 1 to {}, and its opacity from 1 to 100</source>
        <extracomment>watermark</extracomment>
        <translation>die Größe eines Wasserzeichens reicht von 1 bis {}, seine Deckkraft von 1 bis 100</translation>
    </message>
    <message>
        <source>is XMP without settings from Lightroom, Camera Raw, darktable or digiKam</source>
        <extracomment>foreign_edit</extracomment>
        <translation>ist XMP ohne Einstellungen aus Lightroom, Camera Raw, darktable oder digiKam</translation>
    </message>
    <message>
        <source>its edit needs {}</source>
        <extracomment>context</extracomment>
        <translation>die Bearbeitung braucht {}</translation>
    </message>
    <message>
        <source>is a raw that is damaged, cut off, or of a kind that cannot be read. {}</source>
        <extracomment>decode</extracomment>
        <translation>ist eine RAW-Datei, die beschädigt, unvollständig oder von nicht lesbarer Art ist. {}</translation>
    </message>
    <message>
        <source>is raw YUV, so its format and size must be given</source>
        <extracomment>decode</extracomment>
        <translation>ist rohes YUV, daher müssen Format und Größe angegeben werden</translation>
    </message>
    <message>
        <source>is not a raw, JPEG, PNG, TIFF or PFM file, nor WebP, AVIF, HEIF, JPEG XL or OpenEXR</source>
        <extracomment>decode</extracomment>
        <translation>ist keine RAW-, JPEG-, PNG-, TIFF- oder PFM-Datei und auch kein WebP, AVIF, HEIF, JPEG XL oder OpenEXR</translation>
    </message>
    <message>
        <source>needs more memory than there is</source>
        <extracomment>decode</extracomment>
        <translation>braucht mehr Speicher, als vorhanden ist</translation>
    </message>
    <message>
        <source>holds no JPEG</source>
        <extracomment>decode</extracomment>
        <translation>enthält kein JPEG</translation>
    </message>
    <message>
        <source>Embedded JPEG</source>
        <extracomment>decode</extracomment>
        <translation>Eingebettetes JPEG</translation>
    </message>
    <message>
        <source>This is the JPEG that the camera put in the raw, and not its sensor data.</source>
        <extracomment>decode</extracomment>
        <translation>Dies ist das JPEG, das die Kamera in die RAW-Datei eingebettet hat, nicht deren Sensordaten.</translation>
    </message>
    <message>
        <source>only RGB pictures of at least one pixel can be written</source>
        <extracomment>encode</extracomment>
        <translation>nur RGB-Bilder mit mindestens einem Pixel können geschrieben werden</translation>
    </message>
    <message>
        <source>the quality is {}, and must be from 1 to 100</source>
        <extracomment>encode</extracomment>
        <translation>die Qualität ist {}, muss aber zwischen 1 und 100 liegen</translation>
    </message>
    <message>
        <source>the alpha channel does not suit the picture or its format</source>
        <extracomment>encode</extracomment>
        <translation>der Alphakanal passt nicht zum Bild oder zu seinem Format</translation>
    </message>
    <message>
        <source>{}: the name must end in one of {}</source>
        <extracomment>encode</extracomment>
        <translation>{}: Der Name muss eine dieser Endungen haben: {}</translation>
    </message>
    <message>
        <source>{}: {} cannot be written with a depth of {}, only with {}</source>
        <extracomment>encode</extracomment>
        <translation>{}: {} kann nicht mit der Farbtiefe {} geschrieben werden, nur mit {}</translation>
    </message>
    <message>
        <source>{}: {} cannot hold an ICC profile; name a colour space</source>
        <extracomment>encode</extracomment>
        <translation>{}: {} kann kein ICC-Profil speichern; geben Sie einen Farbraum an</translation>
    </message>
    <message>
        <source>{} is too large for this format, and was left out.</source>
        <extracomment>export_metadata</extracomment>
        <translation>{} ist zu groß für dieses Format und wurde weggelassen.</translation>
    </message>
    <message>
        <source>Some metadata could not be carried over: {}</source>
        <extracomment>export_metadata</extracomment>
        <translation>Einige Metadaten konnten nicht übernommen werden: {}</translation>
    </message>
    <message>
        <source>its XMP sidecar breaks the rules of XMP</source>
        <extracomment>source_metadata</extracomment>
        <translation>die XMP-Sidecar-Datei verstößt gegen die XMP-Regeln</translation>
    </message>
    <message>
        <source>The file&apos;s own lens correction cannot be used.</source>
        <extracomment>dng_extras</extracomment>
        <translation>Die Objektivkorrektur in der Datei ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>The file&apos;s colour profile is damaged, so colours may be a little off.</source>
        <extracomment>dng_extras</extracomment>
        <translation>Das Farbprofil der Datei ist beschädigt, daher können die Farben leicht abweichen.</translation>
    </message>
    <message>
        <source>The file&apos;s gain map cannot be used, so the corners may be dark or tinted.</source>
        <extracomment>dng_extras</extracomment>
        <translation>Die Gain-Map der Datei ist nicht verwendbar, daher können die Ecken dunkel oder farbstichig sein.</translation>
    </message>
    <message>
        <source>the gain map is damaged, or of a rare shape</source>
        <extracomment>dng_gain_map</extracomment>
        <translation>die Gain-Map ist beschädigt oder hat eine seltene Form</translation>
    </message>
    <message>
        <source>the lens correction is damaged, or of a rare shape</source>
        <extracomment>dng_lens</extracomment>
        <translation>die Objektivkorrektur ist beschädigt oder hat eine seltene Form</translation>
    </message>
    <message>
        <source>an opcode is cut off</source>
        <extracomment>dng_opcodes</extracomment>
        <translation>ein Opcode ist unvollständig</translation>
    </message>
    <message>
        <source>one of its colour matrices makes no sense</source>
        <extracomment>dng_profile</extracomment>
        <translation>eine der Farbmatrizen ergibt keinen Sinn</translation>
    </message>
    <message>
        <source>one of its colour tables makes no sense</source>
        <extracomment>dng_profile</extracomment>
        <translation>eine der Farbtabellen ergibt keinen Sinn</translation>
    </message>
    <message>
        <source>it has no colour matrix</source>
        <extracomment>dng_profile</extracomment>
        <translation>die Farbmatrix fehlt</translation>
    </message>
    <message>
        <source>This camera&apos;s colours are not known, so those of a typical camera are used. {}.</source>
        <extracomment>raw_color</extracomment>
        <translation>Die Farben dieser Kamera sind nicht bekannt, daher werden die einer typischen Kamera verwendet. {}.</translation>
    </message>
    <message>
        <source>The file has no white balance, so daylight is used.</source>
        <extracomment>raw_color</extracomment>
        <translation>Die Datei enthält keinen Weißabgleich, daher wird Tageslicht verwendet.</translation>
    </message>
    <message>
        <source>is a floating-point DNG, which LibRaw {} cannot read</source>
        <extracomment>raw_file</extracomment>
        <translation>ist ein Gleitkomma-DNG, das LibRaw {} nicht lesen kann</translation>
    </message>
    <message>
        <source>its sensor data cannot be decoded</source>
        <extracomment>raw_file</extracomment>
        <translation>die Sensordaten lassen sich nicht decodieren</translation>
    </message>
    <message>
        <source>is a kind of raw that LibRaw {} cannot read. {}</source>
        <extracomment>raw_file</extracomment>
        <translation>ist eine RAW-Variante, die LibRaw {} nicht lesen kann. {}</translation>
    </message>
    <message>
        <source>its white level is not above its black level</source>
        <extracomment>raw_reader</extracomment>
        <translation>der Weißpegel liegt nicht über dem Schwarzpegel</translation>
    </message>
    <message>
        <source>Raw (linear)</source>
        <extracomment>raw_reader</extracomment>
        <translation>RAW (linear)</translation>
    </message>
    <message>
        <source>Raw (Bayer)</source>
        <extracomment>raw_reader</extracomment>
        <translation>RAW (Bayer)</translation>
    </message>
    <message>
        <source>Raw (X-Trans)</source>
        <extracomment>raw_reader</extracomment>
        <translation>RAW (X-Trans)</translation>
    </message>
    <message>
        <source>Raw (monochrome)</source>
        <extracomment>raw_reader</extracomment>
        <translation>RAW (monochrom)</translation>
    </message>
    <message>
        <source>Raw (interpolated)</source>
        <extracomment>raw_reader</extracomment>
        <translation>RAW (interpoliert)</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>raw_reader</extracomment>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Some of the sensor data is damaged, so parts of the picture may be wrong.</source>
        <extracomment>raw_reader</extracomment>
        <translation>Ein Teil der Sensordaten ist beschädigt, daher können Teile des Bildes falsch sein.</translation>
    </message>
    <message>
        <source>For a very recent camera, convert the file to DNG</source>
        <extracomment>recent_cameras</extracomment>
        <translation>Konvertieren Sie bei einer sehr neuen Kamera die Datei in DNG</translation>
    </message>
    <message>
        <source>For a recent camera, use the portable archive, or build with ./run --current-libraries</source>
        <extracomment>recent_cameras</extracomment>
        <translation>Verwenden Sie bei einer neueren Kamera das portable Archiv oder kompilieren Sie mit ./run --current-libraries</translation>
    </message>
    <message>
        <source>is cut off: the file ends before its tags do</source>
        <extracomment>tiff_directory</extracomment>
        <translation>ist unvollständig: Die Datei endet mitten in ihren Tags</translation>
    </message>
    <message>
        <source>one of its tags is far too long</source>
        <extracomment>tiff_directory</extracomment>
        <translation>eines der Tags ist viel zu lang</translation>
    </message>
    <message>
        <source>is too large: the limit for AVIF is {} megapixels and {} pixels a side</source>
        <extracomment>avif_reader</extracomment>
        <translation>ist zu groß: Für AVIF sind {} Megapixel und {} Pixel pro Seite erlaubt</translation>
    </message>
    <message>
        <source>CMYK, without a profile</source>
        <extracomment>developed_photo</extracomment>
        <translation>CMYK, ohne Profil</translation>
    </message>
    <message>
        <source>The picture is CMYK with no usable colour profile, so its colours are a guess.</source>
        <extracomment>developed_photo</extracomment>
        <translation>Das Bild ist CMYK ohne verwendbares Farbprofil, daher sind seine Farben geschätzt.</translation>
    </message>
    <message>
        <source>The embedded colour profile cannot be used, so {} is assumed.</source>
        <extracomment>developed_photo</extracomment>
        <translation>Das eingebettete Farbprofil ist nicht verwendbar, daher wird {} angenommen.</translation>
    </message>
    <message>
        <source>The picture&apos;s extra channels are ignored.</source>
        <extracomment>developed_photo</extracomment>
        <translation>Die zusätzlichen Kanäle des Bildes werden ignoriert.</translation>
    </message>
    <message>
        <source>is a kind of OpenEXR that cannot be read: it has no R, G, B or Y channel</source>
        <extracomment>exr_reader</extracomment>
        <translation>ist eine nicht lesbare OpenEXR-Variante: Sie hat keinen R-, G-, B- oder Y-Kanal</translation>
    </message>
    <message>
        <source>is damaged or cut off: {}</source>
        <extracomment>exr_reader</extracomment>
        <translation>ist beschädigt oder unvollständig: {}</translation>
    </message>
    <message>
        <source>is a kind of HEIF that cannot be read: {}</source>
        <extracomment>heif_reader</extracomment>
        <translation>ist eine nicht lesbare HEIF-Variante: {}</translation>
    </message>
    <message>
        <source>it has {} channels</source>
        <extracomment>jpeg_reader</extracomment>
        <translation>die Datei hat {} Kanäle</translation>
    </message>
    <message>
        <source>is a kind of JPEG that cannot be read: {}</source>
        <extracomment>jpeg_reader</extracomment>
        <translation>ist eine nicht lesbare JPEG-Variante: {}</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <extracomment>jxl_reader</extracomment>
        <translation>die Datei hat keine Pixel</translation>
    </message>
    <message>
        <source>is damaged or cut off: its pixels cannot be decoded</source>
        <extracomment>jxl_reader</extracomment>
        <translation>ist beschädigt oder unvollständig: Die Pixel lassen sich nicht decodieren</translation>
    </message>
    <message>
        <source>it cannot be decoded</source>
        <extracomment>jxl_reader</extracomment>
        <translation>die Datei lässt sich nicht decodieren</translation>
    </message>
    <message>
        <source>has more metadata than the limit of {} MB</source>
        <extracomment>jxl_reader</extracomment>
        <translation>hat mehr Metadaten als die erlaubten {} MB</translation>
    </message>
    <message>
        <source>its header is not that of a PFM file</source>
        <extracomment>pfm_reader</extracomment>
        <translation>der Header ist nicht der einer PFM-Datei</translation>
    </message>
    <message>
        <source>is too large: {} x {} pixels, and the limit is {} megapixels and {} a side</source>
        <extracomment>readers</extracomment>
        <translation>ist zu groß: {} x {} Pixel, erlaubt sind {} Megapixel und {} pro Seite</translation>
    </message>
    <message>
        <source>is cut off or damaged: it promises {} x {} pixels, far more than its {} bytes can hold</source>
        <extracomment>readers</extracomment>
        <translation>ist unvollständig oder beschädigt: Angegeben sind {} x {} Pixel, weit mehr, als in {} Bytes passen</translation>
    </message>
    <message>
        <source>is cut off: the file ends before the picture does</source>
        <extracomment>readers</extracomment>
        <translation>ist unvollständig: Die Datei endet mitten im Bild</translation>
    </message>
    <message>
        <source>is damaged: {}</source>
        <extracomment>readers</extracomment>
        <translation>ist beschädigt: {}</translation>
    </message>
    <message>
        <source>is a kind of TIFF that cannot be read: {}</source>
        <extracomment>tiff_reader</extracomment>
        <translation>ist eine nicht lesbare TIFF-Variante: {}</translation>
    </message>
    <message>
        <source>its {}-bit samples are not unsigned, or floats of 16, 32 or 64 bits</source>
        <extracomment>tiff_reader</extracomment>
        <translation>die {}-Bit-Samples sind weder vorzeichenlos noch Gleitkommazahlen mit 16, 32 oder 64 Bit</translation>
    </message>
    <message>
        <source>its colours are not grey, RGB or CMYK</source>
        <extracomment>tiff_reader</extracomment>
        <translation>die Farben sind weder Grau noch RGB oder CMYK</translation>
    </message>
    <message>
        <source>it has no palette</source>
        <extracomment>tiff_reader</extracomment>
        <translation>die Palette fehlt</translation>
    </message>
    <message>
        <source>its compression, number {}, is unknown</source>
        <extracomment>tiff_reader</extracomment>
        <translation>die Komprimierung Nummer {} ist unbekannt</translation>
    </message>
    <message>
        <source>its header is not that of a WebP file</source>
        <extracomment>webp_reader</extracomment>
        <translation>der Header ist nicht der einer WebP-Datei</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <extracomment>webp_reader</extracomment>
        <translation>die Pixel lassen sich nicht decodieren</translation>
    </message>
    <message>
        <source>cannot be written: {}</source>
        <extracomment>jpeg_writer</extracomment>
        <translation>kann nicht geschrieben werden: {}</translation>
    </message>
    <message>
        <source>cannot be written: the profile is too large for a JPEG</source>
        <extracomment>jpeg_writer</extracomment>
        <translation>kann nicht geschrieben werden: Das Profil ist zu groß für ein JPEG</translation>
    </message>
    <message>
        <source>the JPEG XL encoder failed</source>
        <extracomment>jxl_writer</extracomment>
        <translation>der JPEG-XL-Encoder ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>cannot be written: a TIFF holds at most 4 GB</source>
        <extracomment>tiff_writer</extracomment>
        <translation>kann nicht geschrieben werden: Ein TIFF fasst höchstens 4 GB</translation>
    </message>
    <message>
        <source>libwebp is of another version</source>
        <extracomment>webp_writer</extracomment>
        <translation>libwebp hat eine andere Version</translation>
    </message>
    <message>
        <source>it is too large for WebP at this quality</source>
        <extracomment>webp_writer</extracomment>
        <translation>das Bild ist bei dieser Qualität zu groß für WebP</translation>
    </message>
    <message>
        <source>a {} has at most {} pixels a side</source>
        <extracomment>writers</extracomment>
        <translation>ein {} hat höchstens {} Pixel pro Seite</translation>
    </message>
    <message>
        <source>its &quot;pixels_hash&quot; is not 16 hexadecimal digits</source>
        <extracomment>baseline_pixels</extracomment>
        <translation>&quot;pixels_hash&quot; besteht nicht aus 16 Hexadezimalziffern</translation>
    </message>
    <message>
        <source>{} has been changed</source>
        <extracomment>baseline_pixels</extracomment>
        <translation>{} wurde verändert</translation>
    </message>
    <message>
        <source>the baseline is {}x{}, and the picture is now {}x{}</source>
        <extracomment>baseline_pixels</extracomment>
        <translation>die Baseline misst {}x{}, das Bild jetzt {}x{}</translation>
    </message>
    <message>
        <source>the order</source>
        <extracomment>baseline_record</extracomment>
        <translation>die Reihenfolge</translation>
    </message>
    <message>
        <source>is the baseline of another photo than {}</source>
        <extracomment>baseline_record</extracomment>
        <translation>ist die Baseline eines anderen Fotos als {}</translation>
    </message>
    <message>
        <source>was saved with another edit: {} differs; use the same edit, or save a new baseline</source>
        <extracomment>baseline_record</extracomment>
        <translation>wurde mit einer anderen Bearbeitung gespeichert: {} weicht ab; verwenden Sie dieselbe Bearbeitung oder speichern Sie eine neue Baseline</translation>
    </message>
    <message>
        <source>was saved with another --{}; use the same, or save a new baseline</source>
        <extracomment>baseline_record</extracomment>
        <translation>wurde mit einem anderen Wert für --{} gespeichert; verwenden Sie denselben oder speichern Sie eine neue Baseline</translation>
    </message>
    <message>
        <source>there is no such baseline; --save-baseline makes one</source>
        <extracomment>baseline_record</extracomment>
        <translation>diese Baseline gibt es nicht; --save-baseline legt eine an</translation>
    </message>
    <message>
        <source>is a baseline of format {}, and this version reads only format {}</source>
        <extracomment>baseline_record</extracomment>
        <translation>ist eine Baseline im Format {}, diese Version liest aber nur Format {}</translation>
    </message>
    <message>
        <source>is a damaged baseline: {}</source>
        <extracomment>baseline_record</extracomment>
        <translation>ist eine beschädigte Baseline: {}</translation>
    </message>
    <message>
        <source>its device is &quot;{}&quot;, and neither cpu nor opencl</source>
        <extracomment>baseline_record</extracomment>
        <translation>das Gerät ist „{}“, also weder cpu noch opencl</translation>
    </message>
    <message>
        <source>a &quot;{}&quot; is not a number from 0 on</source>
        <extracomment>baseline_record</extracomment>
        <translation>ein Wert &quot;{}&quot; ist keine Zahl ab 0</translation>
    </message>
    <message>
        <source>it lists no {}</source>
        <extracomment>baseline_times</extracomment>
        <translation>unter {} ist nichts aufgeführt</translation>
    </message>
    <message>
        <source>the CPU did the work of the OpenCL device</source>
        <extracomment>comparison</extracomment>
        <translation>die CPU hat die Arbeit des OpenCL-Geräts erledigt</translation>
    </message>
    <message>
        <source>the two pictures differ in size, so they cannot be compared</source>
        <extracomment>comparison</extracomment>
        <translation>die beiden Bilder sind verschieden groß und lassen sich daher nicht vergleichen</translation>
    </message>
    <message>
        <source>only pictures of floats can be compared</source>
        <extracomment>difference</extracomment>
        <translation>nur Gleitkommabilder lassen sich vergleichen</translation>
    </message>
    <message>
        <source>a picture of {}x{} cannot be compared with one of {}x{}</source>
        <extracomment>difference</extracomment>
        <translation>ein Bild mit {}x{} lässt sich nicht mit einem mit {}x{} vergleichen</translation>
    </message>
    <message>
        <source>noise cannot be added to a YUV frame: render it as a PNG first, or give a second frame as the reference</source>
        <extracomment>noise</extracomment>
        <translation>einem YUV-Frame lässt sich kein Rauschen hinzufügen: Rendern Sie ihn erst als PNG oder geben Sie einen zweiten Frame als Referenz an</translation>
    </message>
    <message>
        <source>noise can be added only to a raw of whole numbers</source>
        <extracomment>noise</extracomment>
        <translation>Rauschen lässt sich nur ganzzahligen RAW-Daten hinzufügen</translation>
    </message>
    <message>
        <source>{} rests while {} is on, so a sweep would show nothing</source>
        <extracomment>sweep</extracomment>
        <translation>{} ruht, solange {} eingeschaltet ist; eine Testreihe würde daher nichts zeigen</translation>
    </message>
    <message>
        <source>the region {},{},{},{} does not lie inside the result, which is {}x{}</source>
        <extracomment>sweep</extracomment>
        <translation>der Bereich {},{},{},{} liegt nicht innerhalb des Ergebnisses, das {}x{} misst</translation>
    </message>
    <message>
        <source>{} is not a number, so it takes a list, or no values to try them all</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{} ist keine Zahl und erwartet daher eine Liste, oder keine Werte, um alle zu testen</translation>
    </message>
    <message>
        <source>{}: &quot;{}&quot; is not FROM:TO:N, with N from 2 to {}</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{}: „{}“ hat nicht die Form FROM:TO:N, mit N von 2 bis {}</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not MODULE.KEY=FROM:TO:N, such as exposure.ev=-1:1:5</source>
        <extracomment>sweep_axis</extracomment>
        <translation>„{}“ hat nicht die Form MODULE.KEY=FROM:TO:N, wie etwa exposure.ev=-1:1:5</translation>
    </message>
    <message>
        <source>{} cannot be swept: only numbers, switches and choices can</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{} erlaubt keine Testreihe: Das geht nur mit Zahlen, Schaltern und Auswahllisten</translation>
    </message>
    <message>
        <source>{} takes at most {} values</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{} erlaubt höchstens {} Werte</translation>
    </message>
    <message>
        <source>{} moves the pixels, so its cells cannot be scored against a reference</source>
        <extracomment>sweep_scoring</extracomment>
        <translation>{} verschiebt die Pixel, daher lassen sich die Felder nicht anhand einer Referenz bewerten</translation>
    </message>
    <message>
        <source>is {}x{} pixels, but a reference must be as large as the photo: {}x{}</source>
        <extracomment>sweep_scoring</extracomment>
        <translation>hat {}x{} Pixel, eine Referenz muss aber so groß sein wie das Foto: {}x{}</translation>
    </message>
    <message>
        <source>{}x{} pixels are too few to score: it takes {} each way</source>
        <extracomment>sweep_scoring</extracomment>
        <translation>{}x{} Pixel sind zu wenig zum Bewerten: Nötig sind {} in jeder Richtung</translation>
    </message>
    <message>
        <source>and {} more</source>
        <extracomment>lens_database</extracomment>
        <translation>und {} mehr</translation>
    </message>
    <message>
        <source>the lens database has no &quot;{}&quot;; give auto, none, or words from a lens&apos;s name to see its spelling</source>
        <extracomment>lens_database</extracomment>
        <translation>die Objektivdatenbank kennt „{}“ nicht; geben Sie auto, none oder Wörter aus einem Objektivnamen an, um dessen Schreibweise zu sehen</translation>
    </message>
    <message>
        <source>the lens database has no &quot;{}&quot;, but it has:{}</source>
        <extracomment>lens_database</extracomment>
        <translation>die Objektivdatenbank kennt „{}“ nicht, aber:{}</translation>
    </message>
    <message>
        <source>[L, a, b] in Oklab, such as [0.7, -0.03, -0.08]</source>
        <extracomment>mask_format</extracomment>
        <translation>[L, a, b] in Oklab, etwa [0.7, -0.03, -0.08]</translation>
    </message>
    <message>
        <source>two fractions of the longer side, each from 0.00001 to 10, such as [0.2, 0.1]</source>
        <extracomment>mask_format</extracomment>
        <translation>zwei Bruchteile der langen Seite, jeweils von 0.00001 bis 10, etwa [0.2, 0.1]</translation>
    </message>
    <message>
        <source>takes one of {}</source>
        <extracomment>mask_format</extracomment>
        <translation>erwartet einen der Werte {}</translation>
    </message>
    <message>
        <source>row {} has an empty cell; write 0 there</source>
        <extracomment>grid</extracomment>
        <translation>Zeile {} hat eine leere Zelle; tragen Sie dort 0 ein</translation>
    </message>
    <message>
        <source>row {} has {}, which is not a number</source>
        <extracomment>grid</extracomment>
        <translation>Zeile {} enthält {}, und das ist keine Zahl</translation>
    </message>
    <message>
        <source>row 1 is empty</source>
        <extracomment>grid</extracomment>
        <translation>Zeile 1 ist leer</translation>
    </message>
    <message>
        <source>row {} is one too many</source>
        <extracomment>grid</extracomment>
        <translation>Zeile {} ist eine zu viel</translation>
    </message>
    <message>
        <source>row {} has more than {} numbers</source>
        <extracomment>grid</extracomment>
        <translation>Zeile {} hat mehr als {} Zahlen</translation>
    </message>
    <message>
        <source>row {} has a length of {}, and row 1 of {}</source>
        <extracomment>grid</extracomment>
        <translation>Zeile {} hat die Länge {}, Zeile 1 aber {}</translation>
    </message>
    <message>
        <source>row {} has a number that is not between {} and {}</source>
        <extracomment>grid</extracomment>
        <translation>Zeile {} enthält eine Zahl, die nicht zwischen {} und {} liegt</translation>
    </message>
    <message>
        <source>a number from {} to {}</source>
        <extracomment>param</extracomment>
        <translation>eine Zahl von {} bis {}</translation>
    </message>
    <message>
        <source>a whole number from {} to {}</source>
        <extracomment>param</extracomment>
        <translation>eine ganze Zahl von {} bis {}</translation>
    </message>
    <message>
        <source>true or false</source>
        <extracomment>param</extracomment>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>one of {}</source>
        <extracomment>param</extracomment>
        <translation>einen der Werte {}</translation>
    </message>
    <message>
        <source>2 to {} points within 0 to 1, from left to right, such as [[0,0],[0.5,0.6],[1,1]]</source>
        <extracomment>param</extracomment>
        <translation>2 bis {} Punkte zwischen 0 und 1, von links nach rechts, etwa [[0,0],[0.5,0.6],[1,1]]</translation>
    </message>
    <message>
        <source>[left,top,right,bottom] in fractions of the picture, such as [0.1,0,0.9,1]</source>
        <extracomment>param</extracomment>
        <translation>[links,oben,rechts,unten] in Bruchteilen des Bildes, etwa [0.1,0,0.9,1]</translation>
    </message>
    <message>
        <source>up to {0} rows of up to {0} numbers, such as [[1,2],[3,4]]</source>
        <extracomment>param</extracomment>
        <translation>bis zu {0} Zeilen mit bis zu {0} Zahlen, etwa [[1,2],[3,4]]</translation>
    </message>
    <message>
        <source>the path of a file</source>
        <extracomment>param</extracomment>
        <translation>den Pfad einer Datei</translation>
    </message>
    <message>
        <source>auto, none, a lens&apos;s name, or a lens&apos;s measurements</source>
        <extracomment>param</extracomment>
        <translation>auto, none, den Namen oder die Messwerte eines Objektivs</translation>
    </message>
    <message>
        <source>[x1,y1,x2,y2,...] for up to {} lines, within 0 to 1</source>
        <extracomment>param</extracomment>
        <translation>[x1,y1,x2,y2,...] für bis zu {} Linien, zwischen 0 und 1</translation>
    </message>
    <message>
        <source>a list of spots, such as {}</source>
        <extracomment>param</extracomment>
        <translation>eine Liste von Stellen, etwa {}</translation>
    </message>
    <message>
        <source>takes {}</source>
        <extracomment>record_format</extracomment>
        <translation>erwartet {}</translation>
    </message>
    <message>
        <source>is not known; the keys there are {}</source>
        <extracomment>record_format</extracomment>
        <translation>ist unbekannt; die Schlüssel dort sind {}</translation>
    </message>
    <message>
        <source>[x, y] or [x, y, pressure], with a pressure from 0 to 1</source>
        <extracomment>record_format</extracomment>
        <translation>[x, y] oder [x, y, Druck], mit einem Druck von 0 bis 1</translation>
    </message>
    <message>
        <source>is missing</source>
        <extracomment>record_format</extracomment>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>[x, y] in fractions of the sensor, each from -10 to 10, such as [0.5, 0.25]</source>
        <extracomment>record_format</extracomment>
        <translation>[x, y] in Bruchteilen des Sensors, jeweils von -10 bis 10, etwa [0.5, 0.25]</translation>
    </message>
    <message>
        <source>a fraction of the longer side, from 0.00001 to 10, such as 0.02</source>
        <extracomment>record_format</extracomment>
        <translation>einen Bruchteil der langen Seite, von 0.00001 bis 10, etwa 0.02</translation>
    </message>
    <message>
        <source>a list of {} to {} lists of numbers</source>
        <extracomment>record_format</extracomment>
        <translation>eine Liste von {} bis {} Zahlenlisten</translation>
    </message>
    <message>
        <source>a list of up to {} objects, each in braces</source>
        <extracomment>record_format</extracomment>
        <translation>eine Liste von bis zu {} Objekten, jedes in geschweiften Klammern</translation>
    </message>
    <message>
        <source>cannot be written: it is a folder or a device</source>
        <extracomment>atomic_file</extracomment>
        <translation>kann nicht geschrieben werden: Es ist ein Ordner oder ein Gerät</translation>
    </message>
    <message>
        <source>cannot be written: its folder does not exist</source>
        <extracomment>atomic_file</extracomment>
        <translation>kann nicht geschrieben werden: Der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>cannot be read: {}</source>
        <extracomment>file</extracomment>
        <translation>kann nicht gelesen werden: {}</translation>
    </message>
    <message>
        <source>is a folder</source>
        <extracomment>file</extracomment>
        <translation>ist ein Ordner</translation>
    </message>
    <message>
        <source>is not a regular file</source>
        <extracomment>file</extracomment>
        <translation>ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>is larger than the limit of {} MB</source>
        <extracomment>file</extracomment>
        <translation>ist größer als die erlaubten {} MB</translation>
    </message>
    <message>
        <source>needs the library {}, which is not installed</source>
        <extracomment>lazy_library</extracomment>
        <translation>braucht die Bibliothek {}, die nicht installiert ist</translation>
    </message>
    <message>
        <source>needs {}, which the installed library lacks</source>
        <extracomment>lazy_library</extracomment>
        <translation>braucht {}, was der installierten Bibliothek fehlt</translation>
    </message>
    <message>
        <source>standard input</source>
        <extracomment>streams</extracomment>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>standard output</source>
        <extracomment>streams</extracomment>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>Calotype crashed inside an OpenCL driver when it last used one, so it is using the CPU.</source>
        <extracomment>crash_guard</extracomment>
        <translation>Calotype ist bei der letzten Nutzung eines OpenCL-Treibers darin abgestürzt und verwendet daher die CPU.</translation>
    </message>
    <message>
        <source>{} To try the driver again, run &quot;calotype-cli selftest&quot;.</source>
        <extracomment>crash_guard</extracomment>
        <translation>{} Um den Treiber erneut zu versuchen, führen Sie „calotype-cli selftest“ aus.</translation>
    </message>
    <message>
        <source>unknown device &quot;{}&quot;; use auto, cpu, opencl or opencl:N</source>
        <extracomment>devices</extracomment>
        <translation>unbekanntes Gerät „{}“; verwenden Sie auto, cpu, opencl oder opencl:N</translation>
    </message>
    <message>
        <source>there is no OpenCL device {}; &quot;calotype-cli devices&quot; lists those there are</source>
        <extracomment>devices</extracomment>
        <translation>es gibt kein OpenCL-Gerät {}; „calotype-cli devices“ listet die vorhandenen auf</translation>
    </message>
    <message>
        <source>OpenCL device {} cannot be used: {}</source>
        <extracomment>devices</extracomment>
        <translation>OpenCL-Gerät {} ist nicht verwendbar: {}</translation>
    </message>
    <message>
        <source>there is no usable OpenCL device; install your GPU&apos;s OpenCL driver, or use the CPU</source>
        <extracomment>devices</extracomment>
        <translation>es gibt kein verwendbares OpenCL-Gerät; installieren Sie den OpenCL-Treiber Ihrer GPU oder verwenden Sie die CPU</translation>
    </message>
    <message>
        <source>{} gave {}</source>
        <extracomment>failure</extracomment>
        <translation>{} ergab {}</translation>
    </message>
    <message>
        <source>{} in {}</source>
        <extracomment>failure</extracomment>
        <translation>{} in {}</translation>
    </message>
    <message>
        <source>Module</source>
        <extracomment>failure</extracomment>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Call</source>
        <extracomment>failure</extracomment>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Error</source>
        <extracomment>failure</extracomment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Device</source>
        <extracomment>failure</extracomment>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Driver</source>
        <extracomment>failure</extracomment>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Build log</source>
        <extracomment>failure</extracomment>
        <translation>Build-Log</translation>
    </message>
    <message>
        <source>a result off by up to {:.1f}/255</source>
        <extracomment>self_test</extracomment>
        <translation>ein um bis zu {:.1f}/255 abweichendes Ergebnis</translation>
    </message>
    <message>
        <source>fused kernels</source>
        <extracomment>self_test</extracomment>
        <translation>fusionierte Kernel</translation>
    </message>
    <message>
        <source>An OpenCL kernel did not build ({}). Its parts run one by one; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>Ein OpenCL-Kernel ließ sich nicht kompilieren ({}). Seine Teile laufen einzeln; die Bilder sind nicht betroffen.</translation>
    </message>
    <message>
        <source>The OpenCL device ran short of memory ({}). It now works in less; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>Dem OpenCL-Gerät ging der Speicher aus ({}). Es arbeitet jetzt mit weniger; die Bilder sind nicht betroffen.</translation>
    </message>
    <message>
        <source>An OpenCL kernel did not build ({}). Modules that use it run on the CPU; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>Ein OpenCL-Kernel ließ sich nicht kompilieren ({}). Module, die ihn nutzen, laufen auf der CPU; die Bilder sind nicht betroffen.</translation>
    </message>
    <message>
        <source>The OpenCL device failed its self-test ({}). What failed is set aside, but pictures that it has made so far may be wrong.</source>
        <extracomment>setbacks</extracomment>
        <translation>Das OpenCL-Gerät hat den Selbsttest nicht bestanden ({}). Das Fehlerhafte wird nicht mehr verwendet, aber bisher damit erzeugte Bilder können falsch sein.</translation>
    </message>
    <message>
        <source>OpenCL failed ({}). The CPU has taken over; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>OpenCL ist ausgefallen ({}). Die CPU hat übernommen; die Bilder sind nicht betroffen.</translation>
    </message>
    <message>
        <source>There is not enough memory to show this picture.</source>
        <extracomment>scheduler</extracomment>
        <translation>Der Speicher reicht nicht aus, um dieses Bild anzuzeigen.</translation>
    </message>
    <message>
        <source>{} has no picker</source>
        <extracomment>views</extracomment>
        <translation>{} hat keine Pipette</translation>
    </message>
    <message>
        <source>That spot is outside the picture.</source>
        <extracomment>views</extracomment>
        <translation>Diese Stelle liegt außerhalb des Bildes.</translation>
    </message>
    <message>
        <source>a clip keeps its depth, so none can be chosen</source>
        <extracomment>clip_export</extracomment>
        <translation>ein Clip behält seine Farbtiefe, daher lässt sich keine wählen</translation>
    </message>
    <message>
        <source>a clip takes no print size, ppi, output sharpening or intent</source>
        <extracomment>clip_export</extracomment>
        <translation>ein Clip erlaubt weder Druckgröße noch ppi, Ausgabeschärfung oder Renderpriorität</translation>
    </message>
    <message>
        <source>a clip takes no watermark</source>
        <extracomment>clip_export</extracomment>
        <translation>ein Clip erlaubt kein Wasserzeichen</translation>
    </message>
    <message>
        <source>has no frames</source>
        <extracomment>clip_reader</extracomment>
        <translation>hat keine Frames</translation>
    </message>
    <message>
        <source>is Y4M, which has its own format and size, and not raw YUV</source>
        <extracomment>clip_reader</extracomment>
        <translation>ist Y4M mit eigenem Format und eigener Größe, kein rohes YUV</translation>
    </message>
    <message>
        <source>frame {} is cut off: it has {} of {} bytes</source>
        <extracomment>clip_reader</extracomment>
        <translation>Frame {} ist unvollständig: Er hat {} von {} Bytes</translation>
    </message>
    <message>
        <source>is not Y4M; a clip is Y4M, or raw YUV whose format and size are given</source>
        <extracomment>clip_reader</extracomment>
        <translation>ist kein Y4M; ein Clip ist Y4M oder rohes YUV mit Angabe von Format und Größe</translation>
    </message>
    <message>
        <source>its Y4M header is cut off, or longer than {} bytes</source>
        <extracomment>clip_reader</extracomment>
        <translation>der Y4M-Header ist unvollständig oder länger als {} Bytes</translation>
    </message>
    <message>
        <source>its Y4M header ends in CR LF: it was saved as text, which damages the frames</source>
        <extracomment>clip_reader</extracomment>
        <translation>der Y4M-Header endet auf CR LF: Die Datei wurde als Text gespeichert, was die Frames beschädigt</translation>
    </message>
    <message>
        <source>frame {} is cut off in its FRAME line</source>
        <extracomment>clip_reader</extracomment>
        <translation>Frame {} bricht in seiner FRAME-Zeile ab</translation>
    </message>
    <message>
        <source>frame {} does not start with FRAME: the clip is damaged, or its header has the wrong size or format</source>
        <extracomment>clip_reader</extracomment>
        <translation>Frame {} beginnt nicht mit FRAME: Der Clip ist beschädigt, oder Größe oder Format im Header sind falsch</translation>
    </message>
    <message>
        <source>The clip is interlaced, and both fields are taken as one picture.</source>
        <extracomment>clip_reader</extracomment>
        <translation>Der Clip liegt im Zeilensprungverfahren vor; beide Halbbilder werden als ein Bild behandelt.</translation>
    </message>
    <message>
        <source>Its {} bytes are no whole number of frames of {}: check the format, size and strides.</source>
        <extracomment>clip_reader</extracomment>
        <translation>Die {} Bytes ergeben keine ganze Zahl von Frames zu je {}: Prüfen Sie Format, Größe und Strides.</translation>
    </message>
    <message>
        <source>Y4M cannot hold GBR; write a .yuv file</source>
        <extracomment>clip_writer</extracomment>
        <translation>Y4M kann kein GBR speichern; schreiben Sie eine .yuv-Datei</translation>
    </message>
    <message>
        <source>interleaved chroma needs strides of at least {} bytes a pixel and {} a row, not {} and {}</source>
        <extracomment>frame_layout</extracomment>
        <translation>verschachteltes Chroma braucht Strides von mindestens {} Bytes pro Pixel und {} pro Zeile, nicht {} und {}</translation>
    </message>
    <message>
        <source>this format has one chroma plane, so it takes one offset</source>
        <extracomment>frame_layout</extracomment>
        <translation>dieses Format hat eine Chroma-Ebene und erwartet daher einen Offset</translation>
    </message>
    <message>
        <source>this format has two chroma planes, so it takes two offsets</source>
        <extracomment>frame_layout</extracomment>
        <translation>dieses Format hat zwei Chroma-Ebenen und erwartet daher zwei Offsets</translation>
    </message>
    <message>
        <source>a plane cannot start at byte {}</source>
        <extracomment>frame_layout</extracomment>
        <translation>eine Ebene kann nicht bei Byte {} beginnen</translation>
    </message>
    <message>
        <source>its Y4M header has no {} tag</source>
        <extracomment>y4m_header</extracomment>
        <translation>der Y4M-Header hat kein {}-Tag</translation>
    </message>
    <message>
        <source>its Y4M header says {}{}, and a frame has 1 to {} pixels a side</source>
        <extracomment>y4m_header</extracomment>
        <translation>der Y4M-Header nennt {}{}, ein Frame hat aber 1 bis {} Pixel pro Seite</translation>
    </message>
    <message>
        <source>its Y4M header says C{}; the formats are 420jpeg, 420mpeg2, 420paldv, 422 and 444, and 420p9 to 444p16</source>
        <extracomment>y4m_header</extracomment>
        <translation>der Y4M-Header nennt C{}; die Formate sind 420jpeg, 420mpeg2, 420paldv, 422 und 444 sowie 420p9 bis 444p16</translation>
    </message>
    <message>
        <source>its Y4M header says {}{}, and not FULL or LIMITED</source>
        <extracomment>y4m_header</extracomment>
        <translation>der Y4M-Header nennt {}{} statt FULL oder LIMITED</translation>
    </message>
    <message>
        <source>does not start with a Y4M header</source>
        <extracomment>y4m_header</extracomment>
        <translation>beginnt nicht mit einem Y4M-Header</translation>
    </message>
    <message>
        <source>the {} plane has 2-byte samples, so its strides must be even, not {} a row and {} a pixel</source>
        <extracomment>yuv_frame</extracomment>
        <translation>die {}-Ebene hat 2-Byte-Samples, daher müssen ihre Strides gerade sein, nicht {} pro Zeile und {} pro Pixel</translation>
    </message>
    <message>
        <source>the {} plane&apos;s pixel stride must be from {} to {} bytes, not {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>der Pixel-Stride der {}-Ebene muss {} bis {} Bytes betragen, nicht {}</translation>
    </message>
    <message>
        <source>the {} plane&apos;s row stride must be from {} to {} bytes for its {} samples a row, not {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>der Zeilen-Stride der {}-Ebene muss {} bis {} Bytes für ihre {} Samples pro Zeile betragen, nicht {}</translation>
    </message>
    <message>
        <source>the {} plane has {} bytes, and needs {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>die {}-Ebene hat {} Bytes, braucht aber {}</translation>
    </message>
    <message>
        <source>the {} plane has 2-byte samples, so it must start at an even address</source>
        <extracomment>yuv_frame</extracomment>
        <translation>die {}-Ebene hat 2-Byte-Samples und muss daher an einer geraden Adresse beginnen</translation>
    </message>
    <message>
        <source>{}, {} bits</source>
        <extracomment>yuv_frame</extracomment>
        <translation>{}, {} Bit</translation>
    </message>
    <message>
        <source>sRGB from {}, full range</source>
        <extracomment>yuv_frame</extracomment>
        <translation>sRGB aus {}, voller Wertebereich</translation>
    </message>
    <message>
        <source>sRGB from {}, limited range</source>
        <extracomment>yuv_frame</extracomment>
        <translation>sRGB aus {}, begrenzter Wertebereich</translation>
    </message>
    <message>
        <source>a frame has 1 to {} pixels a side, not {}x{}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>ein Frame hat 1 bis {} Pixel pro Seite, nicht {}x{}</translation>
    </message>
    <message>
        <source>a frame has 8 to 16 bits a sample, not {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>ein Frame hat 8 bis 16 Bit pro Sample, nicht {}</translation>
    </message>
    <message>
        <source>GBR planes cannot be subsampled</source>
        <extracomment>yuv_frame</extracomment>
        <translation>GBR-Ebenen können nicht unterabgetastet sein</translation>
    </message>
    <message>
        <source>the YUV formats are i420, yv12, nv12, nv21, p016, and yuv420p, yuv422p, yuv444p and gbrp, which may end in 9 to 16 bits; not &quot;{}&quot;</source>
        <extracomment>yuv_options</extracomment>
        <translation>die YUV-Formate sind i420, yv12, nv12, nv21, p016 sowie yuv420p, yuv422p, yuv444p und gbrp, die auf 9 bis 16 (Bit) enden dürfen; nicht „{}“</translation>
    </message>
    <message>
        <source>has an element with more than {} attributes</source>
        <extracomment>packet</extracomment>
        <translation>hat ein Element mit mehr als {} Attributen</translation>
    </message>
    <message>
        <source>is not valid XML: the prefix of {} is not declared</source>
        <extracomment>packet</extracomment>
        <translation>ist kein gültiges XML: Das Präfix von {} ist nicht deklariert</translation>
    </message>
    <message>
        <source>is not valid XML: {}, at byte {}</source>
        <extracomment>packet</extracomment>
        <translation>ist kein gültiges XML: {}, bei Byte {}</translation>
    </message>
    <message>
        <source>is not XMP: it has no rdf:RDF</source>
        <extracomment>packet</extracomment>
        <translation>ist kein XMP: rdf:RDF fehlt</translation>
    </message>
    <message>
        <source>the marks could not be saved: {}; and {}</source>
        <extracomment>sidecars</extracomment>
        <translation>die Markierungen konnten nicht gespeichert werden: {}; und {}</translation>
    </message>
    <message>
        <source>{}; the marks are kept in {}</source>
        <extracomment>sidecars</extracomment>
        <translation>{}; die Markierungen liegen in {}</translation>
    </message>
    <message>
        <source>That spot is too dark or too colourful. Pick something grey or white.</source>
        <extracomment>white_balance</extracomment>
        <translation>Diese Stelle ist zu dunkel oder zu bunt. Wählen Sie etwas Graues oder Weißes.</translation>
    </message>
    <message>
        <source>{}.{} must be odd, so {} is rounded up to {}</source>
        <extracomment>nlmeans</extracomment>
        <translation>{}.{} muss ungerade sein, daher wird {} auf {} aufgerundet</translation>
    </message>
    <message>
        <source>That area is too small to tell its noise: it takes 16 pixels each way.</source>
        <extracomment>nlmeans</extracomment>
        <translation>Dieser Bereich ist zu klein, um sein Rauschen zu messen: Nötig sind 16 Pixel in jeder Richtung.</translation>
    </message>
    <message>
        <source>{}: the lens database has no measurements of &quot;{}&quot; that apply to this photo</source>
        <extracomment>lens</extracomment>
        <translation>{}: Die Objektivdatenbank hat für „{}“ keine Messwerte, die zu diesem Foto passen</translation>
    </message>
    <message>
        <source>That part of the picture is black. Pick one with some light in it.</source>
        <extracomment>log_profile</extracomment>
        <translation>Dieser Teil des Bildes ist schwarz. Wählen Sie einen mit etwas Licht.</translation>
    </message>
    <message>
        <source>may be an original, which an export never replaces</source>
        <extracomment>export_batch</extracomment>
        <translation>könnte ein Original sein, das ein Export nie ersetzt</translation>
    </message>
    <message>
        <source>its edit cannot be used: {}</source>
        <extracomment>export_queue</extracomment>
        <translation>die Bearbeitung ist nicht verwendbar: {}</translation>
    </message>
    <message>
        <source>has been edited since, and is left as it is</source>
        <extracomment>deeds</extracomment>
        <translation>wurde inzwischen bearbeitet und bleibt unverändert</translation>
    </message>
    <message>
        <source>its embedded JPEG cannot have virtual copies</source>
        <extracomment>deeds</extracomment>
        <translation>das eingebettete JPEG kann keine virtuellen Kopien haben</translation>
    </message>
    <message>
        <source>cannot be moved to the trash: {}</source>
        <extracomment>trash</extracomment>
        <translation>kann nicht in den Papierkorb verschoben werden: {}</translation>
    </message>
    <message>
        <source>cannot be brought back from the trash: {}</source>
        <extracomment>trash</extracomment>
        <translation>kann nicht aus dem Papierkorb zurückgeholt werden: {}</translation>
    </message>
    <message>
        <source>rotate, mirror, horizon</source>
        <extracomment>crop</extracomment>
        <translation>drehen, spiegeln, horizont</translation>
    </message>
    <message>
        <source>tone equalizer, dynamic range, HDR</source>
        <extracomment>tone</extracomment>
        <translation>tonwert-equalizer, dynamikumfang, schatten, spitzlichter, HDR</translation>
    </message>
    <message>
        <source>recovery</source>
        <extracomment>tone.highlights</extracomment>
        <translation>wiederherstellung</translation>
    </message>
    <message>
        <source>fill light</source>
        <extracomment>tone.shadows</extracomment>
        <translation>aufhelllicht</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>holds no photos</source>
        <translation>enthält keine Fotos</translation>
    </message>
</context>
<context>
    <name>GuidesTool</name>
    <message>
        <source>Draw a second guide, far from the first</source>
        <translation>Eine zweite Hilfslinie weit entfernt von der ersten ziehen</translation>
    </message>
    <message>
        <source>These guides change nothing: they may be too steep, or cross</source>
        <translation>Diese Hilfslinien ändern nichts: Sie sind vielleicht zu steil oder kreuzen sich</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Calotype, a fast photo editor.</source>
        <translation>Calotype, ein schneller Fotoeditor.</translation>
    </message>
    <message>
        <source>auto, cpu, opencl or opencl:N.</source>
        <translation>auto, cpu, opencl oder opencl:N.</translation>
    </message>
    <message>
        <source>A photo or a folder. Without it, the sample.</source>
        <translation>Ein Foto oder ein Ordner. Ohne Angabe das Beispielfoto.</translation>
    </message>
    <message>
        <source>give one photo at a time</source>
        <translation>geben Sie jeweils nur ein Foto an</translation>
    </message>
    <message>
        <source>calotype: there is no display; calotype-cli needs none</source>
        <translation>calotype: Es gibt kein Display; calotype-cli braucht keines</translation>
    </message>
</context>
<context>
    <name>Pairing</name>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Both are shown in B’s crop. A’s own is dashed.</source>
        <translation>Beide werden im Zuschnitt von B gezeigt. Der von A ist gestrichelt.</translation>
    </message>
    <message>
        <source>Both are shown at B’s size.</source>
        <translation>Beide werden in der Größe von B gezeigt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Follows the sliders and the history</source>
        <translation>Folgt den Reglern und dem Protokoll</translation>
    </message>
</context>
<context>
    <name>RenderingSettings</name>
    <message>
        <source>Perceptual</source>
        <translation>Perzeptiv</translation>
    </message>
    <message>
        <source>Relative colorimetric</source>
        <translation>Relativ farbmetrisch</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Absolute colorimetric</source>
        <translation>Absolut farbmetrisch</translation>
    </message>
</context>
<context>
    <name>ShootActions</name>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>&amp;Develop</source>
        <translation>&amp;Entwickeln</translation>
    </message>
    <message>
        <source>&amp;Two side by side</source>
        <translation>&amp;Zwei nebeneinander</translation>
    </message>
    <message>
        <source>Pre&amp;vious photo</source>
        <translation>&amp;Vorheriges Foto</translation>
    </message>
    <message>
        <source>&amp;Next photo</source>
        <translation>&amp;Nächstes Foto</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alle auswählen</translation>
    </message>
    <message>
        <source>Select &amp;only this one</source>
        <translation>Nur &amp;dieses auswählen</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>&amp;Markieren</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Keine Sterne</translation>
    </message>
    <message>
        <source>&amp;Unflag</source>
        <translation>&amp;Flagge entfernen</translation>
    </message>
    <message>
        <source>&amp;Pick</source>
        <translation>&amp;Annehmen</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>A&amp;blehnen</translation>
    </message>
    <message>
        <source>&amp;Keywords…</source>
        <translation>&amp;Stichwörter…</translation>
    </message>
    <message>
        <source>&amp;Advance after marking</source>
        <translation>Nach dem Markieren &amp;weiter</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>Anzei&amp;gen</translation>
    </message>
    <message>
        <source>&amp;All photos</source>
        <translation>&amp;Alle Fotos</translation>
    </message>
    <message>
        <source>Only &amp;picks</source>
        <translation>Nur an&amp;genommene</translation>
    </message>
    <message>
        <source>No &amp;rejects</source>
        <translation>&amp;Ohne abgelehnte</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>Jede Bewertung</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>Mindestens %1</translation>
    </message>
    <message>
        <source>By &amp;name or keyword…</source>
        <translation>Nach &amp;Name oder Stichwort…</translation>
    </message>
    <message>
        <source>With &amp;subfolders</source>
        <translation>Mit &amp;Unterordnern</translation>
    </message>
    <message>
        <source>In order of capture &amp;time</source>
        <translation>Nach Aufnahme&amp;zeit sortieren</translation>
    </message>
    <message>
        <source>&amp;Filmstrip</source>
        <translation>&amp;Filmstreifen</translation>
    </message>
    <message>
        <source>&amp;Larger thumbnails</source>
        <translation>Größere &amp;Miniaturen</translation>
    </message>
    <message>
        <source>S&amp;maller thumbnails</source>
        <translation>&amp;Kleinere Miniaturen</translation>
    </message>
    <message>
        <source>&amp;Copy settings</source>
        <translation>Einstellungen &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy som&amp;e settings…</source>
        <translation>E&amp;inige Einstellungen kopieren…</translation>
    </message>
    <message>
        <source>&amp;Paste settings</source>
        <translation>Einstellungen ein&amp;fügen</translation>
    </message>
    <message>
        <source>&amp;Sync settings…</source>
        <translation>Einstellungen &amp;synchronisieren…</translation>
    </message>
    <message>
        <source>Ra&amp;ise each</source>
        <translation>Jeweils er&amp;höhen</translation>
    </message>
    <message>
        <source>&amp;Lower each</source>
        <translation>&amp;Jeweils verringern</translation>
    </message>
    <message>
        <source>Take over settings from &amp;XMP</source>
        <translation>Einstellungen aus &amp;XMP übernehmen</translation>
    </message>
    <message>
        <source>Make a virt&amp;ual copy</source>
        <translation>Virt&amp;uelle Kopie anlegen</translation>
    </message>
    <message>
        <source>Move to the t&amp;rash…</source>
        <translation>In den &amp;Papierkorb…</translation>
    </message>
    <message>
        <source>Move all re&amp;jects to the trash…</source>
        <translation>Alle a&amp;bgelehnten in den Papierkorb…</translation>
    </message>
    <message>
        <source>Stop e&amp;xporting or syncing</source>
        <translation>Expor&amp;t oder Synchronisierung stoppen</translation>
    </message>
    <message>
        <source>Rates the photo. Stars: %1</source>
        <translation>Bewertet das Foto. Sterne: %1</translation>
    </message>
    <message>
        <source>Deletes the photo from its folder. It can be brought back.</source>
        <translation>Löscht das Foto aus seinem Ordner. Es lässt sich zurückholen.</translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>Snapshot %1</source>
        <translation>Schnappschuss %1</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Switch on or off</source>
        <translation>Ein- oder ausschalten</translation>
    </message>
    <message>
        <source>Switched off, it leaves the picture alone and keeps its values</source>
        <translation>Ausgeschaltet lässt es das Bild unverändert und behält seine Werte</translation>
    </message>
</context>
<context>
    <name>TimingText</name>
    <message>
        <source>cached</source>
        <translation>im Cache</translation>
    </message>
    <message>
        <source>Its result came from the cache.</source>
        <translation>Das Ergebnis kam aus dem Cache.</translation>
    </message>
    <message>
        <source>no work</source>
        <translation>untätig</translation>
    </message>
    <message>
        <source>It has no pixels to compute.</source>
        <translation>Es hat keine Pixel zu berechnen.</translation>
    </message>
    <message>
        <source>The modules in the bracket share kernels, which took %1. Each gets an equal share of its kernel; Profile times them one by one.</source>
        <translation>Die Module in der Klammer teilen sich Kernel, die %1 gebraucht haben. Jedes erhält den gleichen Anteil an seinem Kernel; „Messen“ misst sie einzeln.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The blue end of a bar is the time of its transfers.</source>
        <translation>Das blaue Ende eines Balkens ist die Zeit seiner Transfers.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Around all the pixels that it computed.</source>
        <translation>Umschließt alle berechneten Pixel.</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Transfers</translation>
    </message>
    <message>
        <source>Pictures sent up to the device, and down from it.</source>
        <translation>Zum Gerät und von ihm zurück übertragene Bilder.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>What it wrote to memory, summed over its tiles.</source>
        <translation>Was es in den Speicher geschrieben hat, über alle Kacheln summiert.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Modules %1</source>
        <translation>Module %1</translation>
    </message>
    <message>
        <source>Transfers %1 (%2 up, %3 down)</source>
        <translation>Transfers %1 (%2 hin, %3 zurück)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>OpenCL failed, and the CPU took over</source>
        <translation>OpenCL fiel aus, die CPU hat übernommen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The median. Runs took from %1 to %2, and half of them were within %3 of it.</source>
        <translation>Der Median. Die Läufe dauerten %1 bis %2; die Hälfte wich höchstens %3 von ihm ab.</translation>
    </message>
    <message>
        <source>± %1%</source>
        <translation>± %1 %</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>The CPU&apos;s time over this device&apos;s.</source>
        <translation>Die Zeit der CPU geteilt durch die dieses Geräts.</translation>
    </message>
    <message>
        <source>All, warm</source>
        <translation>Alle, warm</translation>
    </message>
    <message>
        <source>The whole pipeline as it normally runs, with shared kernels and with transfers.</source>
        <translation>Die ganze Pipeline, wie sie normalerweise läuft, mit geteilten Kerneln und mit Transfers.</translation>
    </message>
    <message>
        <source>All, cold</source>
        <translation>Alle, kalt</translation>
    </message>
    <message>
        <source>The same on a device that has yet to load its kernels and allocate its memory.</source>
        <translation>Dasselbe auf einem Gerät, das erst noch seine Kernel laden und Speicher reservieren muss.</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>Ends a sentence</comment>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::AssetControl</name>
    <message>
        <source>The previous file in its folder</source>
        <translation>Die vorherige Datei im Ordner</translation>
    </message>
    <message>
        <source>The next file in its folder</source>
        <translation>Die nächste Datei im Ordner</translation>
    </message>
    <message>
        <source>Use no file</source>
        <translation>Keine Datei verwenden</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::AssetWatch</name>
    <message>
        <source>%1. The picture is shown without it, and cannot be exported.</source>
        <translation>%1. Das Bild wird ohne diese Datei gezeigt und kann nicht exportiert werden.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::AxisRow</name>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>The first value</source>
        <translation>Der erste Wert</translation>
    </message>
    <message>
        <source>The last value</source>
        <translation>Der letzte Wert</translation>
    </message>
    <message>
        <source>The parameter to try. You can also right-click its slider.</source>
        <translation>Der zu testende Parameter. Geht auch per Rechtsklick auf seinen Regler.</translation>
    </message>
    <message>
        <source>A second parameter makes a grid. You can also right-click its slider with Shift held.</source>
        <translation>Ein zweiter Parameter ergibt ein Raster. Geht auch per Umschalt+Rechtsklick auf seinen Regler.</translation>
    </message>
    <message>
        <source>How many values to try</source>
        <translation>Wie viele Werte getestet werden</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::BatchDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Skip the photo</source>
        <translation>Foto überspringen</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>If a file exists</source>
        <translation>Falls vorhanden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export %1 photos</source>
        <translation>%1 Fotos exportieren</translation>
    </message>
    <message>
        <source>The first will be %1</source>
        <translation>Die erste Datei wird %1</translation>
    </message>
    <message>
        <source>Rejected photos among them: %1</source>
        <translation>Darunter abgelehnte Fotos: %1</translation>
    </message>
    <message>
        <source>Keeping both gives the new file a number. An original is never replaced.</source>
        <translation>Beim Behalten beider erhält die neue Datei eine Nummer. Ein Original wird nie ersetzt.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Browser</name>
    <message>
        <source>Your last change was made in Develop, and is undone there. Ctrl+Z once more undoes “%1”.</source>
        <translation>Ihre letzte Änderung erfolgte in „Entwickeln“ und wird dort zurückgenommen. Ein weiteres Strg+Z macht „%1“ rückgängig.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 hidden</source>
        <translation>%1 ausgeblendet</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>Auto-advance</source>
        <translation>Autom. weiter</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Canvas</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>No slider changes this spot</source>
        <translation>Kein Regler ändert diese Stelle</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ClocksDialog</name>
    <message>
        <source>Added to each camera&apos;s time for sorting this folder, as hours:minutes:seconds. No file is changed.</source>
        <translation>Wird zum Sortieren dieses Ordners zur Zeit der jeweiligen Kamera addiert, als Stunden:Minuten:Sekunden. Keine Datei wird geändert.</translation>
    </message>
    <message>
        <source>Camera clocks</source>
        <translation>Kamerauhren</translation>
    </message>
    <message>
        <source>Unknown camera</source>
        <translation>Unbekannte Kamera</translation>
    </message>
    <message>
        <source>Selected photos were taken together</source>
        <translation>Ausgewählte Fotos entstanden gleichzeitig</translation>
    </message>
    <message>
        <source>Select one photo from each camera first. The first one&apos;s clock is taken as right.</source>
        <translation>Wählen Sie zuerst ein Foto jeder Kamera aus. Die Uhr der ersten gilt als richtig.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>“%1” is no offset. Type one such as +1:00 or -0:02:30.</source>
        <translation>„%1“ ist kein Zeitversatz. Geben Sie etwa +1:00 oder -0:02:30 ein.</translation>
    </message>
    <message>
        <source>What to add to this camera&apos;s time, as hours:minutes:seconds</source>
        <translation>Was zur Zeit dieser Kamera addiert wird, als Stunden:Minuten:Sekunden</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ColorWheel</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Drag toward a colour. Shift moves finely, and Ctrl keeps the hue.</source>
        <translation>Zu einer Farbe hin ziehen. Umschalt bewegt fein, Strg hält den Farbton.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CommandSearch</name>
    <message>
        <source>Type a command, a slider or a preset</source>
        <translation>Befehl, Regler oder Preset eingeben</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Nothing that can be used now goes by that name.</source>
        <translation>Unter diesem Namen ist gerade nichts verfügbar.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CompareBar</name>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Compare two devices on this edit</source>
        <translation>Zwei Geräte mit dieser Bearbeitung vergleichen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Compare two history steps or snapshots</source>
        <translation>Zwei Protokollschritte oder Schnappschüsse vergleichen</translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation>Seite %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ComparePane</name>
    <message>
        <source>The two pictures</source>
        <translation>Die beiden Bilder</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CompareRunner</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CompareView</name>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Rendering both sides…</source>
        <translation>Beide Seiten werden berechnet…</translation>
    </message>
    <message>
        <source>Draft · measuring %1%</source>
        <translation>Entwurf · Messung %1 %</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>OpenCL failed, so there is nothing to compare</source>
        <translation>OpenCL ist ausgefallen, daher gibt es nichts zu vergleichen</translation>
    </message>
    <message>
        <source>The comparison failed</source>
        <translation>Der Vergleich ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Looking for OpenCL devices…</source>
        <translation>OpenCL-Geräte werden gesucht…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ContactSheet</name>
    <message>
        <source>Contact sheet</source>
        <translation>Kontaktabzug</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>im Cache</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>SSIM %1</source>
        <translation>SSIM %1</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestes</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CopyDialog</name>
    <message>
        <source>Give all photos this one&apos;s fitted &amp;look</source>
        <translation>Allen Fotos den angepassten &amp;Look dieses Fotos geben</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Right for a series in one light. Otherwise each photo keeps the look that was fitted to its own camera JPEG, with your changes on top. Noise and lens values are always each photo&apos;s own.</source>
        <translation>Passend für eine Serie bei gleichem Licht. Sonst behält jedes Foto den Look, der an sein eigenes Kamera-JPEG angepasst wurde, und Ihre Änderungen kommen hinzu. Rausch- und Objektivwerte behält jedes Foto immer.</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>C&amp;hanged</source>
        <translation>&amp;Geänderte</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Tied to what the photo shows</source>
        <translation>An das Motiv gebunden</translation>
    </message>
    <message>
        <source>The look; what you changed is bold</source>
        <translation>Der Look; Ihre Änderungen sind fett</translation>
    </message>
    <message>
        <source>Makes the photos match each other, and not each its own camera JPEG</source>
        <translation>Gleicht die Fotos einander an statt jedes seinem eigenen Kamera-JPEG</translation>
    </message>
    <message>
        <source>Tick every module</source>
        <translation>Alle Module auswählen</translation>
    </message>
    <message>
        <source>Tick only the modules that you have changed</source>
        <translation>Nur die geänderten Module auswählen</translation>
    </message>
    <message>
        <source>Tick no module</source>
        <translation>Kein Modul auswählen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CreditRows</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All but the location</source>
        <translation>Alle außer Standort</translation>
    </message>
    <message>
        <source>Copyright only</source>
        <translation>Nur Copyright</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no watermark</comment>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>Wasserzeichen</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Words to write over the exported picture</source>
        <translation>Text, der über das exportierte Bild geschrieben wird</translation>
    </message>
    <message>
        <source>What the file tells of the camera, the place and you</source>
        <translation>Was die Datei über Kamera, Ort und Sie verrät</translation>
    </message>
    <message>
        <source>Place of the watermark</source>
        <translation>Position des Wasserzeichens</translation>
    </message>
    <message>
        <source>Where on the picture the words stand</source>
        <translation>Wo der Text im Bild steht</translation>
    </message>
    <message>
        <source>How large the words are against the picture</source>
        <translation>Wie groß der Text im Verhältnis zum Bild ist</translation>
    </message>
    <message>
        <source>Lower lets the picture show through the words</source>
        <translation>Niedriger lässt das Bild durch den Text scheinen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CropControl</name>
    <message>
        <source>Crop on the picture</source>
        <translation>Im Bild zuschneiden</translation>
    </message>
    <message>
        <source>Draw along something that should be level or upright</source>
        <translation>An etwas entlangziehen, das waagerecht oder senkrecht sein soll</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>Begradigen</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>Vertikal spiegeln</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CurveEditor</name>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Click to add a point, and drag it up to brighten those tones or down to darken them.</source>
        <translation>Ein Klick setzt einen Punkt. Nach oben ziehen hellt diese Töne auf, nach unten dunkelt sie ab.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DetailsPanel</name>
    <message>
        <source>Keywords</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Urheber</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>Sync settings…</source>
        <translation>Synchronisieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Slider to change</source>
        <translation>Zu ändernder Regler</translation>
    </message>
    <message>
        <source>Change by</source>
        <translation>Ändern um</translation>
    </message>
    <message>
        <source>Change each photo</source>
        <translation>Jedes Foto ändern</translation>
    </message>
    <message>
        <source>%1 photos</source>
        <translation>%1 Fotos</translation>
    </message>
    <message>
        <source>ISO %1</source>
        <translation>ISO %1</translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Verschiedene</translation>
    </message>
    <message>
        <source>Those that all selected photos have, with commas between</source>
        <translation>Die allen ausgewählten Fotos gemeinsamen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Kept beside each selected photo, and written into its exports</source>
        <translation>Wird neben jedem ausgewählten Foto gespeichert und in seine Exporte geschrieben</translation>
    </message>
    <message>
        <source>The slider to move in each selected photo, from its own value</source>
        <translation>Der Regler, der in jedem ausgewählten Foto von dessen Wert aus bewegt wird</translation>
    </message>
    <message>
        <source>How far + and − move it</source>
        <translation>Wie weit + und − ihn bewegen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DeviceController</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>What failed, where, and on which driver</source>
        <translation>Was fehlschlug, wo und mit welchem Treiber</translation>
    </message>
    <message>
        <source>The system report is on the clipboard.</source>
        <translation>Der Systembericht liegt in der Zwischenablage.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DeviceList</name>
    <message>
        <source>Show OpenCL devices</source>
        <translation>OpenCL-Geräte anzeigen</translation>
    </message>
    <message>
        <source>Loads their drivers</source>
        <translation>Lädt ihre Treiber</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>A GPU if there is one, else the CPU</source>
        <translation>Eine GPU, falls vorhanden, sonst die CPU</translation>
    </message>
    <message>
        <source>Loads no OpenCL driver</source>
        <translation>Lädt keinen OpenCL-Treiber</translation>
    </message>
    <message>
        <source>Looking for OpenCL devices…</source>
        <translation>OpenCL-Geräte werden gesucht…</translation>
    </message>
    <message>
        <source>%1   ·   driver %2   ·   %3</source>
        <translation>%1   ·   Treiber %2   ·   %3</translation>
    </message>
    <message>
        <source>Cannot be used: %1</source>
        <translation>Nicht verwendbar: %1</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed.</source>
        <translation>Kein OpenCL-Treiber installiert.</translation>
    </message>
    <message>
        <source>Loads the OpenCL drivers, to list their devices</source>
        <translation>Lädt die OpenCL-Treiber, um ihre Geräte aufzulisten</translation>
    </message>
    <message>
        <source>Changes the speed, and not the picture</source>
        <translation>Ändert die Geschwindigkeit, nicht das Bild</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DeviceMenu</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Geräte werden gesucht…</translation>
    </message>
    <message>
        <source>Time each module alone (slower)</source>
        <translation>Jedes Modul einzeln messen (langsamer)</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed</source>
        <translation>Kein OpenCL-Treiber installiert</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DisplayProfile</name>
    <message>
        <source>The screen&apos;s profile</source>
        <translation>Das Profil des Bildschirms</translation>
    </message>
    <message>
        <source>From the system</source>
        <translation>Vom System</translation>
    </message>
    <message>
        <source>sRGB</source>
        <translation>sRGB</translation>
    </message>
    <message>
        <source>Display P3</source>
        <translation>Display P3</translation>
    </message>
    <message>
        <source>Adobe RGB</source>
        <translation>Adobe RGB</translation>
    </message>
    <message>
        <source>ICC profile…</source>
        <translation>ICC-Profil…</translation>
    </message>
    <message>
        <source>Display profile</source>
        <translation>Monitorprofil</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm);;All files (*)</source>
        <translation>ICC-Profile (*.icc *.icm);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The display profile is not used. %1</source>
        <translation>Das Monitorprofil wird nicht verwendet. %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Editor</name>
    <message>
        <source>%1: there is not enough memory to open it</source>
        <translation>%1: Der Speicher reicht zum Öffnen nicht aus</translation>
    </message>
    <message>
        <source>Its transparency is not shown here. An export keeps it, if its format can.</source>
        <translation>Die Transparenz wird hier nicht angezeigt. Ein Export behält sie, wenn sein Format es erlaubt.</translation>
    </message>
    <message>
        <source>Auto failed: %1</source>
        <translation>Auto ist fehlgeschlagen: %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportForm</name>
    <message>
        <source>Long edge at most</source>
        <translation>Lange Seite höchstens</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Farbtiefe</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Colour space</source>
        <translation>Farbraum</translation>
    </message>
    <message>
        <source>Filled in for each photo: {name} {seq} {date} {time} {camera} {folder}</source>
        <translation>Wird für jedes Foto eingesetzt: {name} {seq} {date} {time} {camera} {folder}</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>sRGB</source>
        <translation>sRGB</translation>
    </message>
    <message>
        <source>Linear sRGB</source>
        <translation>sRGB linear</translation>
    </message>
    <message>
        <source>Display P3</source>
        <translation>Display P3</translation>
    </message>
    <message>
        <source>Adobe RGB</source>
        <translation>Adobe RGB</translation>
    </message>
    <message>
        <source>ProPhoto RGB</source>
        <translation>ProPhoto RGB</translation>
    </message>
    <message>
        <source>Rec. 2020</source>
        <translation>Rec. 2020</translation>
    </message>
    <message>
        <source>Linear Rec. 2020</source>
        <translation>Rec. 2020 linear</translation>
    </message>
    <message>
        <source>ICC profile…</source>
        <translation>ICC-Profil…</translation>
    </message>
    <message>
        <source>Exported</source>
        <comment>a folder&apos;s name</comment>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>%1-edit</source>
        <comment>a file&apos;s name</comment>
        <translation>%1-bearbeitet</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>Colour profile</source>
        <translation>Farbprofil</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm);;All files (*)</source>
        <translation>ICC-Profile (*.icc *.icm);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exportieren als</translation>
    </message>
    <message>
        <source>%1, enlarged</source>
        <translation>%1, vergrößert</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Zu groß</translation>
    </message>
    <message>
        <source>Where the picture is written. The ending chooses the format.</source>
        <translation>Wohin das Bild geschrieben wird. Die Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>JPEG opens everywhere. TIFF and PNG lose nothing.</source>
        <translation>JPEG lässt sich überall öffnen. TIFF und PNG sind verlustfrei.</translation>
    </message>
    <message>
        <source>More bits keep gradients smooth through further editing</source>
        <translation>Mehr Bits halten Verläufe bei weiterer Bearbeitung glatt</translation>
    </message>
    <message>
        <source>Higher keeps more detail, in a larger file</source>
        <translation>Höher erhält mehr Details, in einer größeren Datei</translation>
    </message>
    <message>
        <source>sRGB is right for the web. Wider spaces keep stronger colours.</source>
        <translation>sRGB passt fürs Web. Größere Farbräume erhalten kräftigere Farben.</translation>
    </message>
    <message>
        <source>Scales a larger picture down, and never a smaller one up</source>
        <translation>Verkleinert ein größeres Bild, vergrößert aber nie ein kleineres</translation>
    </message>
    <message>
        <source>Choose the folder and the name in a dialog</source>
        <translation>Ordner und Namen in einem Dialog wählen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportJob</name>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to export it</source>
        <translation>%1: Der Speicher reicht zum Exportieren nicht aus</translation>
    </message>
    <message>
        <source>Exported %1 (%2)</source>
        <translation>%1 exportiert (%2)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportQueue</name>
    <message>
        <source>Exporting</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to export it</source>
        <translation>%1: Der Speicher reicht zum Exportieren nicht aus</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Exported one photo to %1.</source>
        <translation>Ein Foto nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Exported %1 photos to %2.</source>
        <translation>%1 Fotos nach %2 exportiert.</translation>
    </message>
    <message>
        <source>Skipped, as they were there already: %1.</source>
        <translation>Übersprungen, da bereits vorhanden: %1.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FailureDialog</name>
    <message>
        <source>OpenCL failures</source>
        <translation>OpenCL-Fehler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy all of it, for a bug report</source>
        <translation>Alles für einen Fehlerbericht kopieren</translation>
    </message>
    <message>
        <source>All since Calotype started, the newest first.</source>
        <translation>Alle seit dem Start von Calotype, die neuesten zuerst.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FailureLog</name>
    <message>
        <source>%1, %2 times</source>
        <translation>%1, %2-mal</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FiguresPanel</name>
    <message>
        <source>The whole picture, at full size: %1</source>
        <translation>Das ganze Bild, in voller Größe: %1</translation>
    </message>
    <message>
        <source>The visible part only, at full size: %1</source>
        <translation>Nur der sichtbare Teil, in voller Größe: %1</translation>
    </message>
    <message>
        <source>%1, compared as angles</source>
        <translation>%1, als Winkel verglichen</translation>
    </message>
    <message>
        <source>From scratch, with no cache and without compiling</source>
        <translation>Von Grund auf, ohne Cache und ohne Kompilieren</translation>
    </message>
    <message>
        <source>The difference in colour. About 1 can just be seen</source>
        <translation>Der Farbabstand. Etwa 1 ist gerade noch sichtbar</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Größter Fehler</translation>
    </message>
    <message>
        <source>In sRGB codes from 0 to 255, not rounded</source>
        <translation>In sRGB-Stufen von 0 bis 255, ungerundet</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>Mittlerer Fehler</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>The peak signal-to-noise ratio: higher is closer</source>
        <translation>Das Spitzen-Signal-Rausch-Verhältnis: je höher, desto ähnlicher</translation>
    </message>
    <message>
        <source>The share of the pixels that are more than %1 codes apart</source>
        <translation>Der Anteil der Pixel, die mehr als %1 Stufen auseinanderliegen</translation>
    </message>
    <message>
        <source>Largest ΔE2000</source>
        <translation>Größtes ΔE2000</translation>
    </message>
    <message>
        <source>Mean ΔE2000</source>
        <translation>Mittleres ΔE2000</translation>
    </message>
    <message>
        <source>Time of A</source>
        <translation>Zeit von A</translation>
    </message>
    <message>
        <source>Time of B</source>
        <translation>Zeit von B</translation>
    </message>
    <message>
        <source>Past tolerance</source>
        <translation>Über Toleranz</translation>
    </message>
    <message>
        <source>Pixels changed</source>
        <translation>Geänderte Pixel</translation>
    </message>
    <message>
        <source>Two devices agree if at most %1 of the values are more than %2 codes apart, and none more than %3.</source>
        <translation>Zwei Geräte stimmen überein, wenn höchstens %1 der Werte mehr als %2 Stufen auseinanderliegen und keiner mehr als %3.</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>In codes, over the same pixels</source>
        <translation>In Stufen, über dieselben Pixel</translation>
    </message>
    <message>
        <source>In codes, over %1 around the worst pixel</source>
        <translation>In Stufen, über %1 um das schlechteste Pixel</translation>
    </message>
    <message>
        <source>Measuring each module…</source>
        <translation>Jedes Modul wird gemessen…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>%1 in this part</source>
        <extracomment>After a whole verdict, such as &quot;The devices agree&quot;.</extracomment>
        <translation>%1 (in diesem Teil)</translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation>Von A zu B</translation>
    </message>
    <message>
        <source>A and B differ only in their crop</source>
        <translation>A und B unterscheiden sich nur im Zuschnitt</translation>
    </message>
    <message>
        <source>A and B are identical</source>
        <translation>A und B sind identisch</translation>
    </message>
    <message>
        <source>The devices differ, first in %1</source>
        <translation>Die Geräte weichen ab, zuerst in %1</translation>
    </message>
    <message>
        <source>The devices differ</source>
        <translation>Die Geräte weichen ab</translation>
    </message>
    <message>
        <source>The pictures agree, but %1 differs</source>
        <translation>Die Bilder stimmen überein, aber %1 weicht ab</translation>
    </message>
    <message>
        <source>The devices agree exactly</source>
        <translation>Die Geräte stimmen exakt überein</translation>
    </message>
    <message>
        <source>The devices agree</source>
        <translation>Die Geräte stimmen überein</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FilterBar</name>
    <message>
        <source>Name or keyword</source>
        <translation>Name oder Stichwort</translation>
    </message>
    <message>
        <source>Subfolders</source>
        <translation>Unterordner</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>Jede Bewertung</translation>
    </message>
    <message>
        <source>Any ISO</source>
        <translation>Jede ISO</translation>
    </message>
    <message>
        <source>ISO ≤ %1</source>
        <translation>ISO ≤ %1</translation>
    </message>
    <message>
        <source>ISO ≥ %1</source>
        <translation>ISO ≥ %1</translation>
    </message>
    <message>
        <source>Any flag</source>
        <translation>Jede Flagge</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Not rejected</source>
        <translation>Nicht abgelehnt</translation>
    </message>
    <message>
        <source>Unflagged</source>
        <translation>Ohne Flagge</translation>
    </message>
    <message>
        <source>Rejects</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Jede Farbe</translation>
    </message>
    <message>
        <source>Any camera</source>
        <translation>Jede Kamera</translation>
    </message>
    <message>
        <source>Any lens</source>
        <translation>Jedes Objektiv</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Nach Zeit</translation>
    </message>
    <message>
        <source>Set clocks…</source>
        <translation>Uhren stellen…</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Shows only photos with at least so many stars</source>
        <translation>Zeigt nur Fotos mit mindestens so vielen Sternen</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Shows only photos with this flag</source>
        <translation>Zeigt nur Fotos mit dieser Flagge</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Farbmarkierung</translation>
    </message>
    <message>
        <source>Shows only photos with this colour label</source>
        <translation>Zeigt nur Fotos mit dieser Farbmarkierung</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Shows only photos from this camera</source>
        <translation>Zeigt nur Fotos dieser Kamera</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Shows only photos taken with this lens</source>
        <translation>Zeigt nur Fotos mit diesem Objektiv</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Shows only photos within this range of ISO</source>
        <translation>Zeigt nur Fotos in diesem ISO-Bereich</translation>
    </message>
    <message>
        <source>Shows only photos with these words in their name, caption or keywords</source>
        <translation>Zeigt nur Fotos mit diesen Wörtern in Name, Beschreibung oder Stichwörtern</translation>
    </message>
    <message>
        <source>Shows the photos in the folders below this one too</source>
        <translation>Zeigt auch die Fotos in den Unterordnern</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Sorts the photos. Set the clocks if several cameras disagree on the time.</source>
        <translation>Sortiert die Fotos. Stellen Sie die Uhren, wenn mehrere Kameras verschiedene Zeiten haben.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FolderScan</name>
    <message>
        <source>%1: cannot be read</source>
        <translation>%1: kann nicht gelesen werden</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FrameGraph</name>
    <message>
        <source>Recent frames</source>
        <translation>Letzte Frames</translation>
    </message>
    <message>
        <source>Point at a frame to see its modules. Click to hold it, and again to let go; the arrow keys then go from frame to frame.</source>
        <translation>Auf einen Frame zeigen, um seine Module zu sehen. Ein Klick hält ihn fest, ein weiterer löst ihn; die Pfeiltasten gehen dann von Frame zu Frame.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FramesPage</name>
    <message>
        <source>The modules of the frame</source>
        <translation>Die Module des Frames</translation>
    </message>
    <message>
        <source>No frame has been computed yet.</source>
        <translation>Es wurde noch kein Frame berechnet.</translation>
    </message>
    <message>
        <source>The pictures that the device keeps for reuse, against its whole memory budget. The cache takes up to half of that.</source>
        <translation>Die Bilder, die das Gerät zur Wiederverwendung behält, im Verhältnis zu seinem ganzen Speicherbudget. Der Cache belegt bis zur Hälfte davon.</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Cache %1 of %2</source>
        <translation>Cache %1 von %2</translation>
    </message>
    <message>
        <source>Exact %1</source>
        <translation>Exakt %1</translation>
    </message>
    <message>
        <source>Draft %1</source>
        <translation>Entwurf %1</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Festgehalten</translation>
    </message>
    <message>
        <source>What each module cost in the chosen frame</source>
        <translation>Was jedes Modul im gewählten Frame gekostet hat</translation>
    </message>
</context>
<context>
    <name>calotype::gui::GridEditor</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy all the numbers (Ctrl+C in the table)</source>
        <translation>Alle Zahlen kopieren (Strg+C in der Tabelle)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Paste a matrix, with spaces, tabs, commas or semicolons between its numbers (Ctrl+V in the table)</source>
        <translation>Eine Matrix einfügen, mit Leerzeichen, Tabulatoren, Kommas oder Semikolons zwischen den Zahlen (Strg+V in der Tabelle)</translation>
    </message>
    <message>
        <source>Row %1, column %2: “%3” is too large.</source>
        <translation>Zeile %1, Spalte %2: „%3“ ist zu groß.</translation>
    </message>
    <message>
        <source>Row %1, column %2: “%3” is not a number. Type one like -2, 0.5 or 1/9.</source>
        <translation>Zeile %1, Spalte %2: „%3“ ist keine Zahl. Geben Sie etwa -2, 0.5 oder 1/9 ein.</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>Es gibt keinen Text zum Einfügen.</translation>
    </message>
    <message>
        <source>Not pasted: %1.</source>
        <translation>Nicht eingefügt: %1.</translation>
    </message>
    <message>
        <source>Sum %L1</source>
        <translation>Summe %L1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::GridTable</name>
    <message>
        <source>Row %1, column %2, the pixel itself: %3</source>
        <translation>Zeile %1, Spalte %2, das Pixel selbst: %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
</context>
<context>
    <name>calotype::gui::GuidesControl</name>
    <message>
        <source>Remove the guides</source>
        <translation>Hilfslinien entfernen</translation>
    </message>
    <message>
        <source>Draw guides</source>
        <translation>Hilfslinien ziehen</translation>
    </message>
    <message>
        <source>Guides (%1)</source>
        <translation>Hilfslinien (%1)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HeatLegend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Error in sRGB codes</source>
        <translation>Fehler in sRGB-Stufen</translation>
    </message>
    <message>
        <source>Gain ×%1</source>
        <translation>Verstärkung ×%1</translation>
    </message>
    <message>
        <source>Black is no error; the brightest is %1 codes or more</source>
        <translation>Schwarz heißt kein Fehler; das Hellste sind %1 Stufen oder mehr</translation>
    </message>
    <message>
        <source>Tolerance %1</source>
        <translation>Toleranz %1</translation>
    </message>
    <message>
        <source>%1 is beyond this scale →</source>
        <extracomment>%1 is &quot;Tolerance 0.5&quot;.</extracomment>
        <translation>%1 liegt jenseits der Skala →</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HeightGrip</name>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Drag to change the height</source>
        <translation>Ziehen, um die Höhe zu ändern</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>The whole picture, in sRGB. Click to show where it clips.</source>
        <translation>Das ganze Bild, in sRGB. Ein Klick zeigt, wo Tonwerte beschnitten sind.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HistoryList</name>
    <message>
        <source>&amp;New snapshot</source>
        <translation>&amp;Neuer Schnappschuss</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Click a step to see the picture as it was then</source>
        <translation>Auf einen Schritt klicken, um das Bild in diesem Stand zu sehen</translation>
    </message>
    <message>
        <source>A snapshot of “%1”</source>
        <translation>Ein Schnappschuss von „%1“</translation>
    </message>
    <message>
        <source>&amp;Compare with current</source>
        <translation>Mit aktuellem Stand &amp;vergleichen</translation>
    </message>
    <message>
        <source>&amp;Rename snapshot</source>
        <translation>Schnappschuss &amp;umbenennen</translation>
    </message>
    <message>
        <source>Re&amp;move snapshot</source>
        <translation>Schnappschuss &amp;entfernen</translation>
    </message>
    <message>
        <source>Make a &amp;snapshot</source>
        <translation>&amp;Schnappschuss anlegen</translation>
    </message>
    <message>
        <source>The snapshot&apos;s name</source>
        <translation>Der Name des Schnappschusses</translation>
    </message>
</context>
<context>
    <name>calotype::gui::InfoPanel</name>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>ISO %1</source>
        <translation>ISO %1</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>f/%1</source>
        <translation>f/%1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>1/%1 s</source>
        <translation>1/%1 s</translation>
    </message>
</context>
<context>
    <name>calotype::gui::LeftPanel</name>
    <message>
        <source>History</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::LensControl</name>
    <message>
        <source>%1
Click to choose a lens.</source>
        <translation>%1
Klicken, um ein Objektiv zu wählen.</translation>
    </message>
    <message>
        <source>Custom profile</source>
        <translation>Eigenes Profil</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>Kein Profil</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>No lens found</source>
        <translation>Kein Objektiv gefunden</translation>
    </message>
    <message>
        <source>The lens is looked up when this is switched on.</source>
        <translation>Das Objektiv wird beim Einschalten gesucht.</translation>
    </message>
    <message>
        <source>distortion</source>
        <translation>Verzeichnung</translation>
    </message>
    <message>
        <source>vignetting</source>
        <translation>Vignettierung</translation>
    </message>
    <message>
        <source>fringes</source>
        <translation>Farbsäume</translation>
    </message>
    <message>
        <source>Choose a lens, or correct by hand.</source>
        <translation>Objektiv wählen oder manuell korrigieren.</translation>
    </message>
    <message>
        <source>Measured: %1.</source>
        <translation>Gemessen: %1.</translation>
    </message>
    <message>
        <source>Nothing else is known of it.</source>
        <translation>Mehr ist darüber nicht bekannt.</translation>
    </message>
    <message>
        <source>A fisheye, so its lines stay curved. %1</source>
        <translation>Ein Fisheye, daher bleiben die Linien gebogen. %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::LensDialog</name>
    <message>
        <source>Choose a lens</source>
        <translation>Objektiv wählen</translation>
    </message>
    <message>
        <source>Search, such as: nikon 24-70</source>
        <translation>Suchen, etwa: nikon 24-70</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Use this lens</source>
        <translation>Objektiv verwenden</translation>
    </message>
    <message>
        <source>Automatic: the lens that the photo names</source>
        <translation>Automatisch: das im Foto genannte Objektiv</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>Kein Profil</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Lists the lenses with all of these words in their name</source>
        <translation>Listet die Objektive mit all diesen Wörtern im Namen</translation>
    </message>
    <message>
        <source>Lenses</source>
        <translation>Objektive</translation>
    </message>
    <message>
        <source>The measurements of the chosen lens correct the picture</source>
        <translation>Die Messwerte des gewählten Objektivs korrigieren das Bild</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Loupe</name>
    <message>
        <source>No photo to show</source>
        <translation>Kein Foto zum Anzeigen</translation>
    </message>
    <message>
        <source>This photo cannot be opened</source>
        <translation>Dieses Foto lässt sich nicht öffnen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MainWindow</name>
    <message>
        <source>Calotype</source>
        <translation>Calotype</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation>&amp;Foto</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Soft p&amp;roof</source>
        <translation>&amp;Softproof</translation>
    </message>
    <message>
        <source>Display &amp;profile</source>
        <translation>Monitor&amp;profil</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>Ge&amp;rät</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>&amp;Labor</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>%1 – Calotype</source>
        <translation>%1 – Calotype</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MaskEditor</name>
    <message>
        <source>There is no mask to paste. Copy one from its menu first.</source>
        <translation>Es gibt keine Maske zum Einfügen. Kopieren Sie zuerst eine über ihr Menü.</translation>
    </message>
    <message>
        <source>The clipboard: %1</source>
        <translation>Die Zwischenablage: %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MaskList</name>
    <message>
        <source>Rename, duplicate, copy or delete</source>
        <translation>Umbenennen, duplizieren, kopieren oder löschen</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate and &amp;invert</source>
        <translation>Duplizieren und u&amp;mkehren</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;all masks</source>
        <translation>&amp;Alle Masken kopieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Delete its mask</source>
        <translation>Maske &amp;löschen</translation>
    </message>
    <message>
        <source>Rename the mask</source>
        <translation>Maske umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What this shape does to those above it</source>
        <translation>Wie diese Form auf die Formen darüber wirkt</translation>
    </message>
    <message>
        <source>Invert this shape</source>
        <translation>Diese Form umkehren</translation>
    </message>
    <message>
        <source>Delete this shape  (Del)</source>
        <translation>Diese Form löschen  (Entf)</translation>
    </message>
    <message>
        <source>Click to change what this mask does, and where</source>
        <translation>Klicken, um zu ändern, was diese Maske bewirkt und wo</translation>
    </message>
    <message>
        <source>Draw another shape, which widens the mask, is cut out of it, or narrows it to where both are</source>
        <translation>Eine weitere Form zeichnen, die die Maske erweitert, aus ihr ausgeschnitten wird oder sie auf die Schnittmenge begrenzt</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MaskTool</name>
    <message>
        <source>Add a shape to limit it to a part of the picture.</source>
        <translation>Eine Form hinzufügen, um die Wirkung auf einen Teil des Bildes zu begrenzen.</translation>
    </message>
    <message>
        <source>Choose a kind of mask.</source>
        <translation>Eine Maskenart wählen.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MasksPage</name>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Add the masks that were copied from another photo</source>
        <translation>Die aus einem anderen Foto kopierten Masken hinzufügen</translation>
    </message>
    <message>
        <source>New mask: %1
%2</source>
        <translation>Neue Maske: %1
%2</translation>
    </message>
    <message>
        <source>Reset the sliders, and keep the mask</source>
        <translation>Regler zurücksetzen, Maske behalten</translation>
    </message>
    <message>
        <source>Refine and blend</source>
        <translation>Verfeinern und mischen</translation>
    </message>
    <message>
        <source>This version cannot use the mask: %1</source>
        <translation>Diese Version kann die Maske nicht verwenden: %1</translation>
    </message>
    <message>
        <source>Make a mask, and then move the sliders for it.</source>
        <translation>Erst eine Maske anlegen, dann ihre Regler bewegen.</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Anpassen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MediumRows</name>
    <message>
        <source>Fit</source>
        <comment>fit the picture to a print size</comment>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Black point compensation</source>
        <translation>Tiefenkompensierung</translation>
    </message>
    <message>
        <source>Scales the picture, up or down, to fit the sheet lying or standing</source>
        <translation>Vergrößert oder verkleinert das Bild, sodass es quer oder hoch auf das Blatt passt</translation>
    </message>
    <message>
        <source>Print width</source>
        <translation>Druckbreite</translation>
    </message>
    <message>
        <source>Print height</source>
        <translation>Druckhöhe</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>in</source>
        <comment>inches</comment>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>ppi</source>
        <translation>ppi</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>a picture on paper</comment>
        <translation>Druck</translation>
    </message>
    <message>
        <source>at</source>
        <comment>30 × 20 cm at 300 ppi</comment>
        <translation>bei</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>A screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Glossy paper</source>
        <translation>Glanzpapier</translation>
    </message>
    <message>
        <source>Matte paper</source>
        <translation>Mattes Papier</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Sharpen for</source>
        <translation>Schärfen für</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Renderpriorität</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Pixels for each inch of paper</source>
        <translation>Pixel je Zoll Papier</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>The unit of the width and the height</source>
        <translation>Die Einheit von Breite und Höhe</translation>
    </message>
    <message>
        <source>Makes up for the sharpness that scaling and printing take away</source>
        <translation>Gleicht die Schärfe aus, die Skalieren und Drucken kosten</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How strongly the export is sharpened</source>
        <translation>Wie stark der Export geschärft wird</translation>
    </message>
    <message>
        <source>What becomes of colours that the profile cannot hold. The soft proof uses the same.</source>
        <translation>Was aus Farben wird, die das Profil nicht fassen kann. Der Softproof verwendet dasselbe.</translation>
    </message>
    <message>
        <source>Keeps shadow detail on paper whose black is not deep</source>
        <translation>Erhält Details in den Tiefen auf Papier ohne tiefes Schwarz</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ModuleList</name>
    <message>
        <source>No tool goes by that name.</source>
        <translation>Kein Werkzeug heißt so.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Grundeinstellungen</translation>
    </message>
    <message>
        <source>Curves and tone</source>
        <translation>Kurven und Tonwerte</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Optik</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometrie</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Show each module&apos;s name, switch and buttons</source>
        <translation>Name, Schalter und Schaltflächen jedes Moduls zeigen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ModulePanel</name>
    <message>
        <source>View this module&apos;s output alone  (V)</source>
        <translation>Nur die Ausgabe dieses Moduls zeigen  (V)</translation>
    </message>
    <message>
        <source>Presets for this module</source>
        <translation>Presets für dieses Modul</translation>
    </message>
    <message>
        <source>Limit it with a mask, or set its opacity and blend mode</source>
        <translation>Mit einer Maske begrenzen oder Deckkraft und Füllmethode einstellen</translation>
    </message>
    <message>
        <source>Remove this copy</source>
        <translation>Diese Kopie entfernen</translation>
    </message>
    <message>
        <source>Apply it a second time, with values of its own</source>
        <translation>Ein zweites Mal anwenden, mit eigenen Werten</translation>
    </message>
    <message>
        <source>Reset it to how the photo opened</source>
        <translation>Auf den Stand beim Öffnen des Fotos zurücksetzen</translation>
    </message>
    <message>
        <source>%1
Right-click to sweep it.</source>
        <translation>%1
Rechtsklick startet eine Testreihe.</translation>
    </message>
    <message>
        <source>View the output &amp;alone</source>
        <translation>Nur die &amp;Ausgabe zeigen</translation>
    </message>
    <message>
        <source>&amp;Presets…</source>
        <translation>&amp;Presets…</translation>
    </message>
    <message>
        <source>&amp;Mask…</source>
        <translation>&amp;Maske…</translation>
    </message>
    <message>
        <source>Sweep “%1”</source>
        <translation>Testreihe für „%1“</translation>
    </message>
    <message>
        <source>replaced by %1</source>
        <translation>ersetzt durch %1</translation>
    </message>
    <message>
        <source>%1 cannot read its file</source>
        <translation>%1 kann die Datei nicht lesen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ModuleTable</name>
    <message>
        <source>Largest error %1 codes, mean %2
%3 of the pixels are past the tolerance</source>
        <translation>Größter Fehler %1 Stufen, im Mittel %2
%3 der Pixel liegen über der Toleranz</translation>
    </message>
    <message>
        <source>Each module’s error</source>
        <translation>Der Fehler jedes Moduls</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Own error</source>
        <translation>Eigenfehler</translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation>Kumuliert</translation>
    </message>
    <message>
        <source>The largest error in codes, with both devices fed the same input</source>
        <translation>Der größte Fehler in Stufen, wenn beide Geräte dieselbe Eingabe erhalten</translation>
    </message>
    <message>
        <source>The largest error in codes, with each device making its own input</source>
        <translation>Der größte Fehler in Stufen, wenn jedes Gerät seine Eingabe selbst erzeugt</translation>
    </message>
    <message>
        <source>Measured after %1, which magnifies it</source>
        <translation>Gemessen nach dem Modul %1, das ihn verstärkt</translation>
    </message>
    <message>
        <source>The first module to diverge</source>
        <translation>Das erste Modul, das abweicht</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Navigator</name>
    <message>
        <source>Navigator</source>
        <translation>Navigator</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ObstaclePage</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Compare history steps</source>
        <translation>Protokollschritte vergleichen</translation>
    </message>
    <message>
        <source>The module, kernel, call and driver, to copy into a bug report</source>
        <translation>Modul, Kernel, Aufruf und Treiber, zum Kopieren in einen Fehlerbericht</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Offers</name>
    <message>
        <source>Use the embedded &amp;JPEG</source>
        <translation>Eingebettetes &amp;JPEG verwenden</translation>
    </message>
    <message>
        <source>&amp;Take them over</source>
        <translation>Über&amp;nehmen</translation>
    </message>
    <message>
        <source>It holds a JPEG of %1, which has less range than the raw.</source>
        <translation>Die Datei enthält ein JPEG mit %1, das weniger Dynamikumfang hat als die RAW-Daten.</translation>
    </message>
    <message>
        <source>This photo has settings from another editor.</source>
        <translation>Dieses Foto hat Einstellungen aus einem anderen Programm.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PairView</name>
    <message>
        <source>Marks go to the right photo.   ← → another   ·   ↑ it is the better one   ·   ↓ swap   ·   Z zoom   ·   Esc leave</source>
        <translation>Markiert wird das rechte Foto.   ← → anderes   ·   ↑ es ist das bessere   ·   ↓ tauschen   ·   Z Zoom   ·   Esc verlassen</translation>
    </message>
    <message>
        <source>Two photos side by side</source>
        <translation>Zwei Fotos nebeneinander</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PhotoCellPainter</name>
    <message>
        <source>Embedded JPEG</source>
        <translation>Eingebettetes JPEG</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Kopie %1</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Keine Farbe</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Nicht lesbar</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PhotoList</name>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Filmstrip</source>
        <translation>Filmstreifen</translation>
    </message>
    <message>
        <source>No photo passes the filter. Ctrl+L shows them all.</source>
        <translation>Kein Foto passt zum Filter. Strg+L zeigt alle.</translation>
    </message>
    <message>
        <source>There are no photos in this folder or below it.</source>
        <translation>In diesem Ordner und seinen Unterordnern gibt es keine Fotos.</translation>
    </message>
    <message>
        <source>There are no photos in this folder. Tick “Subfolders” to look deeper.</source>
        <translation>In diesem Ordner gibt es keine Fotos. Aktivieren Sie „Unterordner“, um tiefer zu suchen.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PictureView</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Fit (%1)</source>
        <translation>Einpassen (%1)</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PixelCard</name>
    <message>
        <source>The pixel under the mouse</source>
        <translation>Das Pixel unter dem Mauszeiger</translation>
    </message>
    <message>
        <source>Worst pixel here: %1, %2</source>
        <translation>Schlechtestes Pixel hier: %1, %2</translation>
    </message>
    <message>
        <source>Pixel %1, %2</source>
        <translation>Pixel %1, %2</translation>
    </message>
    <message>
        <source>B − A</source>
        <translation>B − A</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Voreinstellungen</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Memory for pictures</source>
        <translation>Speicher für Bilder</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language of the window. It changes no edit.</source>
        <translation>Die Sprache der Oberfläche. Sie ändert keine Bearbeitung.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>All but English are machine-translated.</source>
        <translation>Alle außer Englisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>It changes when Calotype next starts.</source>
        <translation>Gilt ab dem nächsten Start von Calotype.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>OpenCL failed, and the CPU has taken over.</source>
        <translation>OpenCL ist ausgefallen, die CPU hat übernommen.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>OpenCL device</source>
        <translation>OpenCL-Gerät</translation>
    </message>
    <message>
        <source>A smaller budget may be slower. It never changes the picture.</source>
        <translation>Ein kleineres Budget kann langsamer sein. Das Bild ändert es nie.</translation>
    </message>
    <message>
        <source>Automatic is a quarter of the computer&apos;s memory, up to 4 GB</source>
        <translation>„Automatisch“ ist ein Viertel des Arbeitsspeichers, höchstens 4 GB</translation>
    </message>
    <message>
        <source>Automatic is half of the device&apos;s memory, up to 8 GB</source>
        <translation>„Automatisch“ ist die Hälfte des Gerätespeichers, höchstens 8 GB</translation>
    </message>
    <message>
        <source>As for the CPU</source>
        <translation>Wie für die CPU</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Run self-test</source>
        <translation>Selbsttest starten</translation>
    </message>
    <message>
        <source>Failures…</source>
        <translation>Fehler…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetDialog</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>New preset</source>
        <translation>Neues Preset</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Changed, but seldom right for another photo</source>
        <translation>Geändert, passt aber selten zu anderen Fotos</translation>
    </message>
    <message>
        <source>As the photo opened</source>
        <translation>Wie beim Öffnen des Fotos</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (aus)</translation>
    </message>
    <message>
        <source>Tick what the preset should set.</source>
        <translation>Wählen Sie, was das Preset einstellen soll.</translation>
    </message>
    <message>
        <source>You have a preset of that name. It will be kept among the deleted ones.</source>
        <translation>Sie haben schon ein Preset dieses Namens. Es wird bei den gelöschten aufbewahrt.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The preset is listed under this name</source>
        <translation>Unter diesem Namen wird das Preset aufgeführt</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetList</name>
    <message>
        <source>Presets</source>
        <translation>Presets</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Point at a preset to try it on the picture, and click to apply it</source>
        <translation>Auf ein Preset zeigen, um es am Bild auszuprobieren, und klicken, um es anzuwenden</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetPanel</name>
    <message>
        <source>Presets</source>
        <translation>Presets</translation>
    </message>
    <message>
        <source>Try pre&amp;sets</source>
        <translation>Presets &amp;testen</translation>
    </message>
    <message>
        <source>&amp;New preset…</source>
        <translation>&amp;Neues Preset…</translation>
    </message>
    <message>
        <source>Import or restore presets</source>
        <translation>Presets importieren oder wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Save as a preset…</source>
        <translation>Als Preset &amp;speichern…</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>Presets importieren</translation>
    </message>
    <message>
        <source>Presets (*.json *.xmp);;All files (*)</source>
        <translation>Presets (*.json *.xmp);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetRow</name>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>&amp;Preset</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Save the export settings</source>
        <translation>Exporteinstellungen speichern</translation>
    </message>
    <message>
        <source>Name (a preset of yours with that name is replaced)</source>
        <translation>Name (ein eigenes Preset dieses Namens wird ersetzt)</translation>
    </message>
    <message>
        <source>Fills in the settings below</source>
        <translation>Füllt die Einstellungen darunter aus</translation>
    </message>
    <message>
        <source>Keep these settings under a name</source>
        <translation>Diese Einstellungen unter einem Namen speichern</translation>
    </message>
    <message>
        <source>Delete the chosen preset</source>
        <translation>Das gewählte Preset löschen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetSaver</name>
    <message>
        <source>Export the preset</source>
        <translation>Preset exportieren</translation>
    </message>
    <message>
        <source>Presets (*.json)</source>
        <translation>Presets (*.json)</translation>
    </message>
    <message>
        <source>is a photo or its edit, which a preset never replaces</source>
        <translation>ist ein Foto oder dessen Bearbeitung und wird nie durch ein Preset ersetzt</translation>
    </message>
    <message>
        <source>Saved the preset as %1</source>
        <translation>Preset als %1 gespeichert</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetShelf</name>
    <message>
        <source>A preset of that name cannot be read, so it is not replaced.</source>
        <translation>Ein Preset dieses Namens ist nicht lesbar und wird daher nicht ersetzt.</translation>
    </message>
    <message>
        <source>Saved the preset “%1”.</source>
        <translation>Preset „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Imported the preset “%1”.</source>
        <translation>Preset „%1“ importiert.</translation>
    </message>
    <message>
        <source>Deleted the preset “%1”. The menu above the presets can restore it.</source>
        <translation>Preset „%1“ gelöscht. Das Menü über den Presets kann es wiederherstellen.</translation>
    </message>
    <message>
        <source>Restored the preset “%1”.</source>
        <translation>Preset „%1“ wiederhergestellt.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ProfilePage</name>
    <message>
        <source>The modules on each device</source>
        <translation>Die Module auf jedem Gerät</translation>
    </message>
    <message>
        <source>What to profile</source>
        <translation>Was gemessen wird</translation>
    </message>
    <message>
        <source>Profile what the canvas shows, or the whole picture at full size, as an export computes it.</source>
        <translation>Den angezeigten Ausschnitt messen oder das ganze Bild in voller Größe, wie ein Export es berechnet.</translation>
    </message>
    <message>
        <source>Visible region</source>
        <translation>Sichtbarer Bereich</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>Ganzes Bild</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Export trace</source>
        <translation>Trace exportieren</translation>
    </message>
    <message>
        <source>Chrome trace (*.json)</source>
        <translation>Chrome-Trace (*.json)</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Geräte werden gesucht…</translation>
    </message>
    <message>
        <source>Profile times each module alone, on the CPU and on every OpenCL device.</source>
        <translation>„Messen“ ermittelt die Zeit jedes Moduls einzeln, auf der CPU und auf jedem OpenCL-Gerät.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>Profiling %1…</source>
        <translation>%1 wird gemessen…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Medians of %1 runs without the cache</source>
        <translation>Mediane aus %1 Läufen ohne Cache</translation>
    </message>
    <message>
        <source>What each module costs on each device</source>
        <translation>Was jedes Modul auf jedem Gerät kostet</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Profiler</name>
    <message>
        <source>the CPU had to take over</source>
        <translation>die CPU musste übernehmen</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht aus</translation>
    </message>
    <message>
        <source>a trace needs a name that ends in .json and is not a sidecar&apos;s</source>
        <translation>ein Trace braucht einen Namen, der auf .json endet und nicht der einer Sidecar-Datei ist</translation>
    </message>
    <message>
        <source>no device could be profiled</source>
        <translation>kein Gerät konnte gemessen werden</translation>
    </message>
    <message>
        <source>OpenCL is left out, since its driver crashed</source>
        <translation>OpenCL wird ausgelassen, da sein Treiber abgestürzt ist</translation>
    </message>
    <message>
        <source>No OpenCL device</source>
        <translation>Kein OpenCL-Gerät</translation>
    </message>
    <message>
        <source>%1 was not written: its profile was stopped.</source>
        <translation>%1 wurde nicht geschrieben: Die Messung wurde gestoppt.</translation>
    </message>
    <message>
        <source>Wrote %1. Perfetto opens it.</source>
        <translation>%1 geschrieben. Lässt sich mit Perfetto öffnen.</translation>
    </message>
    <message>
        <source>%1 failed, and is left out.</source>
        <translation>%1 ist fehlgeschlagen und wird ausgelassen.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RangeBar</name>
    <message>
        <source>Sweep</source>
        <translation>Testreihe</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>No second parameter</source>
        <translation>Kein zweiter Parameter</translation>
    </message>
    <message>
        <source>Narrow</source>
        <translation>Eingrenzen</translation>
    </message>
    <message>
        <source>Try finer steps around the highlighted cell  (N)</source>
        <translation>Feinere Schritte um das hervorgehobene Feld testen  (N)</translation>
    </message>
    <message>
        <source>Full range</source>
        <translation>Voller Bereich</translation>
    </message>
    <message>
        <source>Go back to the sliders&apos; whole range</source>
        <translation>Zurück zum ganzen Bereich der Regler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Leave with nothing changed  (Esc)</source>
        <translation>Ohne Änderung verlassen  (Esc)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RecentFolders</name>
    <message>
        <source>&amp;Recent folders</source>
        <translation>&amp;Zuletzt geöffnete Ordner</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RetouchPage</name>
    <message>
        <source>Find source</source>
        <translation>Quelle suchen</translation>
    </message>
    <message>
        <source>Propose a source for the spot as it is now</source>
        <translation>Eine Quelle für die Stelle in ihrer jetzigen Form vorschlagen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the selected spot  (Del)</source>
        <translation>Die ausgewählte Stelle löschen  (Entf)</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>Delete every spot</source>
        <translation>Alle Stellen löschen</translation>
    </message>
    <message>
        <source>Click a spot, or paint over a longer blemish. The wheel sets the size.</source>
        <translation>Auf eine Stelle klicken oder einen längeren Makel übermalen. Das Mausrad ändert die Größe.</translation>
    </message>
    <message>
        <source>Drag the spot, its edge or its source. Ctrl-click starts one on top of it.</source>
        <translation>Die Stelle, ihren Rand oder ihre Quelle ziehen. Strg+Klick setzt eine neue darüber.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RightPanel</name>
    <message>
        <source>Find a tool  (Ctrl+F)</source>
        <translation>Werkzeug suchen  (Strg+F)</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>R %1      G %2      B %3</source>
        <translation>R %1      G %2      B %3</translation>
    </message>
    <message>
        <source>Shows only the tools that go by these words, here or in other editors</source>
        <translation>Zeigt nur die Werkzeuge, die hier oder in anderen Programmen so heißen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ScopeArea</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>The luma of each column of the picture, in percent of sRGB.</source>
        <translation>Das Luma jeder Bildspalte, in Prozent von sRGB.</translation>
    </message>
    <message>
        <source>RGB parade</source>
        <translation>RGB-Parade</translation>
    </message>
    <message>
        <source>Red, green and blue of each column of the picture, in percent of sRGB.</source>
        <translation>Rot, Grün und Blau jeder Bildspalte, in Prozent von sRGB.</translation>
    </message>
    <message>
        <source>Vectorscope</source>
        <translation>Vektorskop</translation>
    </message>
    <message>
        <source>Hue goes round, and saturation outwards. Boxes mark colour bars at 75%, and rings at 100%. Skin lies along the line between red and yellow.</source>
        <translation>Der Farbton läuft im Kreis, die Sättigung nach außen. Kästchen markieren Farbbalken bei 75 %, Ringe bei 100 %. Hauttöne liegen entlang der Linie zwischen Rot und Gelb.</translation>
    </message>
    <message>
        <source>Next scope</source>
        <translation>Nächstes Diagramm</translation>
    </message>
    <message>
        <source>2×</source>
        <translation>2×</translation>
    </message>
    <message>
        <source>Magnify the trace</source>
        <translation>Darstellung vergrößern</translation>
    </message>
    <message>
        <source>%1  (H goes to the next)</source>
        <translation>%1  (H wechselt zum nächsten)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ScoreBar</name>
    <message>
        <source>The noise&apos;s standard deviation, in 8-bit sRGB codes</source>
        <translation>Die Standardabweichung des Rauschens, in 8-Bit-sRGB-Stufen</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed gives the same noise</source>
        <translation>Derselbe Seed ergibt dasselbe Rauschen</translation>
    </message>
    <message>
        <source>Save best as preset…</source>
        <translation>Bestes als Preset…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Score the cells by PSNR and SSIM: against this photo, after adding noise to a copy, or against a second photo of the same size.</source>
        <translation>Die Felder nach PSNR und SSIM bewerten: anhand dieses Fotos, nachdem eine Kopie verrauscht wurde, oder anhand eines zweiten Fotos gleicher Größe.</translation>
    </message>
    <message>
        <source>No scores</source>
        <translation>Keine Bewertung</translation>
    </message>
    <message>
        <source>Score with added noise</source>
        <translation>Mit Zusatzrauschen bewerten</translation>
    </message>
    <message>
        <source>Score against a photo…</source>
        <translation>Anhand eines Fotos bewerten…</translation>
    </message>
    <message>
        <source>The score that tells the best cell</source>
        <translation>Das Maß, das das beste Feld bestimmt</translation>
    </message>
    <message>
        <source>Best by PSNR</source>
        <translation>Bestes nach PSNR</translation>
    </message>
    <message>
        <source>Best by SSIM</source>
        <translation>Bestes nach SSIM</translation>
    </message>
    <message>
        <source>Keep the best cell&apos;s settings of the swept modules as a preset</source>
        <translation>Die Einstellungen der getesteten Module aus dem besten Feld als Preset speichern</translation>
    </message>
    <message>
        <source>Choose the reference</source>
        <translation>Referenz wählen</translation>
    </message>
    <message>
        <source>Photos (%1);;All files (*)</source>
        <translation>Fotos (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Score against %1</source>
        <translation>Anhand von %1 bewerten</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SearchBox</name>
    <message>
        <source>End the search  (Esc)</source>
        <translation>Suche beenden  (Esc)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SelfTestDialog</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>Selbsttest</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Checking each OpenCL kernel against the CPU…</source>
        <translation>Jeder OpenCL-Kernel wird mit der CPU verglichen…</translation>
    </message>
    <message>
        <source>You can go on editing meanwhile.</source>
        <translation>Sie können währenddessen weiterarbeiten.</translation>
    </message>
    <message>
        <source>All %1 kernels passed.</source>
        <translation>Alle %1 Kernel haben bestanden.</translation>
    </message>
    <message>
        <source>Set aside: %1. The CPU does that work on this driver.</source>
        <translation>Nicht mehr verwendet: %1. Mit diesem Treiber übernimmt das die CPU.</translation>
    </message>
    <message>
        <source>%1 of %2 kernels passed.</source>
        <translation>%1 von %2 Kerneln bestanden.</translation>
    </message>
    <message>
        <source>The self-test could not run.</source>
        <translation>Der Selbsttest konnte nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShapeTool</name>
    <message>
        <source>Paint. Alt erases, the wheel sets the size, and Space pans.</source>
        <translation>Malen. Alt radiert, das Mausrad ändert die Größe, die Leertaste verschiebt das Bild.</translation>
    </message>
    <message>
        <source>Drag from where it acts fully to where it ends. Shift keeps it level.</source>
        <translation>Von der vollen Wirkung bis zu ihrem Ende ziehen. Umschalt hält den Verlauf gerade.</translation>
    </message>
    <message>
        <source>Drag the middle to move it, an end to turn it, or a line to widen it.</source>
        <translation>Ziehen an der Mitte verschiebt, an einem Ende dreht, an einer Linie verbreitert.</translation>
    </message>
    <message>
        <source>Click each corner. Click the first again, or press Enter, to close it.</source>
        <translation>Auf jede Ecke klicken. Zum Schließen erneut auf die erste klicken oder Eingabe drücken.</translation>
    </message>
    <message>
        <source>Drag a corner, or a side for a new one. Double-click a corner to remove it.</source>
        <translation>Eine Ecke ziehen, oder eine Seite für eine neue Ecke. Ein Doppelklick entfernt eine Ecke.</translation>
    </message>
    <message>
        <source>Drag outward from the middle. Shift keeps it round.</source>
        <translation>Von der Mitte nach außen ziehen. Umschalt hält die Form rund.</translation>
    </message>
    <message>
        <source>Drag inside to move it, a handle to size it, or the outline to turn it.</source>
        <translation>Ziehen im Inneren verschiebt, an einem Griff skaliert, am Umriss dreht.</translation>
    </message>
    <message>
        <source>Click a colour, or drag a box over it. Shift adds another.</source>
        <translation>Auf eine Farbe klicken oder einen Rahmen darüber ziehen. Umschalt fügt eine weitere hinzu.</translation>
    </message>
    <message>
        <source>Click a tone, or drag a box over the tones to take.</source>
        <translation>Auf einen Ton klicken oder einen Rahmen über die gewünschten Töne ziehen.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Shoot</name>
    <message>
        <source>%1 (embedded JPEG)</source>
        <translation>%1 (eingebettetes JPEG)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (Kopie %2)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShootCommands</name>
    <message>
        <source>Marking</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>Select the photos that should get this one&apos;s settings: Ctrl+A, or Shift and an arrow.</source>
        <translation>Wählen Sie die Fotos aus, die die Einstellungen dieses Fotos erhalten sollen: Strg+A oder Umschalt und eine Pfeiltaste.</translation>
    </message>
    <message>
        <source>Syncing</source>
        <translation>Synchronisierung</translation>
    </message>
    <message>
        <source>Copied the settings of %1. Ctrl+V pastes them.</source>
        <translation>Einstellungen von %1 kopiert. Strg+V fügt sie ein.</translation>
    </message>
    <message>
        <source>Sync settings</source>
        <translation>Einstellungen synchronisieren</translation>
    </message>
    <message>
        <source>Copy settings</source>
        <translation>Einstellungen kopieren</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Adjusting</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>Taking over settings</source>
        <translation>Übernahme von Einstellungen</translation>
    </message>
    <message>
        <source>it has no XMP with settings from another program that are not in its pixels already</source>
        <translation>hat kein XMP mit Einstellungen eines anderen Programms, die nicht schon in die Pixel eingerechnet sind</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Making virtual copies</source>
        <translation>Anlegen virtueller Kopien</translation>
    </message>
    <message>
        <source>No photo is rejected, but for any whose virtual copies you have kept.</source>
        <translation>Kein Foto ist abgelehnt, abgesehen von solchen, deren virtuelle Kopien Sie behalten haben.</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>%1 in den Papierkorb verschieben?</translation>
    </message>
    <message>
        <source>Move %1 photos to the trash?</source>
        <translation>%1 Fotos in den Papierkorb verschieben?</translation>
    </message>
    <message>
        <source>Edits, virtual copies and a raw&apos;s JPEG go along. Ctrl+Z brings all back.</source>
        <translation>Bearbeitungen, virtuelle Kopien und das JPEG zu einer RAW-Datei werden mit verschoben. Strg+Z holt alles zurück.</translation>
    </message>
    <message>
        <source>The original stays.</source>
        <translation>Das Original bleibt erhalten.</translation>
    </message>
    <message>
        <source>Moving to the trash</source>
        <translation>Verschieben in den Papierkorb</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShootWork</name>
    <message>
        <source>%1 photos</source>
        <translation>%1 Fotos</translation>
    </message>
    <message>
        <source>%1: %2 of %3 photos done.</source>
        <translation>%1: %2 von %3 Fotos fertig.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShortcutSheet</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>On a slider</source>
        <translation>Auf einem Regler</translation>
    </message>
    <message>
        <source>One step; with Shift, ten</source>
        <translation>Ein Schritt; mit Umschalt zehn</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>Wert eingeben</translation>
    </message>
    <message>
        <source>On a curve</source>
        <translation>Auf einer Kurve</translation>
    </message>
    <message>
        <source>Next point</source>
        <translation>Nächster Punkt</translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Remove the point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>On the picture</source>
        <translation>Im Bild</translation>
    </message>
    <message>
        <source>Previous or next photo</source>
        <translation>Vorheriges oder nächstes Foto</translation>
    </message>
    <message>
        <source>Hold to pan within a tool</source>
        <translation>Halten: Bild im Werkzeug verschieben</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SideChoice</name>
    <message>
        <source>OpenCL is off after a crash</source>
        <translation>OpenCL ist nach einem Absturz ausgeschaltet</translation>
    </message>
    <message>
        <source>Install your GPU’s OpenCL driver, and start Calotype again.</source>
        <translation>Installieren Sie den OpenCL-Treiber Ihrer GPU und starten Sie Calotype neu.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is no OpenCL device to compare with</source>
        <translation>Es gibt kein OpenCL-Gerät zum Vergleichen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SoftProofMenu</name>
    <message>
        <source>&amp;Soft proof</source>
        <translation>&amp;Softproof</translation>
    </message>
    <message>
        <source>&amp;Gamut warning</source>
        <translation>&amp;Farbumfang-Warnung</translation>
    </message>
    <message>
        <source>&amp;Paper white and ink black</source>
        <translation>&amp;Papierweiß und Druckschwarz</translation>
    </message>
    <message>
        <source>sRGB</source>
        <translation>sRGB</translation>
    </message>
    <message>
        <source>Display P3</source>
        <translation>Display P3</translation>
    </message>
    <message>
        <source>Adobe RGB</source>
        <translation>Adobe RGB</translation>
    </message>
    <message>
        <source>ICC profile…</source>
        <translation>ICC-Profil…</translation>
    </message>
    <message>
        <source>&amp;Black point compensation</source>
        <translation>&amp;Tiefenkompensierung</translation>
    </message>
    <message>
        <source>Profile to proof</source>
        <translation>Profil für den Softproof</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm);;All files (*)</source>
        <translation>ICC-Profile (*.icc *.icm);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>There is no soft proof. %1</source>
        <translation>Kein Softproof möglich. %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::StatusBar</name>
    <message>
        <source>The time to compute the draft that follows the hand, and then the exact picture. T shows where it goes.</source>
        <translation>Die Rechenzeit für den Entwurf, der der Hand folgt, und dann für das exakte Bild. T zeigt, wofür sie anfällt.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Choose the device that computes the picture</source>
        <translation>Das Gerät wählen, das das Bild berechnet</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Draft %1</source>
        <translation>Entwurf %1</translation>
    </message>
    <message>
        <source>Exact %1</source>
        <translation>Exakt %1</translation>
    </message>
    <message>
        <source>Refining…</source>
        <translation>Wird verfeinert…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SweepJob</name>
    <message>
        <source>There is not enough memory for this sweep.</source>
        <translation>Der Speicher reicht für diese Testreihe nicht aus.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SweepView</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>Ausgabe von %1</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 fertig</translation>
    </message>
    <message>
        <source>Scored on %1</source>
        <translation>Bewertet auf %1</translation>
    </message>
    <message>
        <source>Click a cell to use it</source>
        <translation>Ein Klick auf ein Feld übernimmt es</translation>
    </message>
    <message>
        <source>Z switches between fit and 100%</source>
        <translation>Z wechselt zwischen Einpassen und 100 %</translation>
    </message>
    <message>
        <source>&amp;Sweep the slider</source>
        <translation>Test&amp;reihe für den Regler</translation>
    </message>
    <message>
        <source>&amp;View the module&apos;s output alone</source>
        <translation>Nur die &amp;Ausgabe des Moduls zeigen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::TabbedControls</name>
    <message>
        <source>Chooses the sliders to show. Those of all tabs act on the picture.</source>
        <translation>Wählt die angezeigten Regler. Die aller Reiter wirken auf das Bild.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::TaskProgress</name>
    <message>
        <source>%1 more failed too.</source>
        <translation>Weitere Fehlschläge: %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
</context>
<context>
    <name>calotype::gui::TimingPanel</name>
    <message>
        <source>Timing</source>
        <translation>Rechenzeiten</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>Rechen&amp;zeiten</translation>
    </message>
    <message>
        <source>E&amp;xport trace…</source>
        <translation>Trace e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>What the recent frames cost</source>
        <translation>Was die letzten Frames gekostet haben</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>The profile of each module on each device</source>
        <translation>Die Messung jedes Moduls auf jedem Gerät</translation>
    </message>
    <message>
        <source>Time each module alone on every device  (Shift+T)</source>
        <translation>Jedes Modul einzeln auf jedem Gerät messen  (Umschalt+T)</translation>
    </message>
    <message>
        <source>Export trace…</source>
        <translation>Trace exportieren…</translation>
    </message>
    <message>
        <source>Write the profile&apos;s timeline as Chrome trace JSON, for Perfetto</source>
        <translation>Die Zeitleiste der Messung als Chrome-Trace-JSON für Perfetto schreiben</translation>
    </message>
    <message>
        <source>Hide the timing panel  (T)</source>
        <translation>Rechenzeiten ausblenden  (T)</translation>
    </message>
    <message>
        <source>Stop &amp;profiling</source>
        <translation>&amp;Messung stoppen</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <comment>verb: measure the times</comment>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Profile</source>
        <comment>verb: measure the times</comment>
        <translation>Messen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ToolPage</name>
    <message>
        <source>Back to the other tools  (Esc)</source>
        <translation>Zurück zu den anderen Werkzeugen  (Esc)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ViewBar</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Drag the frame to crop, or outside it to rotate.</source>
        <translation>Zum Zuschneiden am Rahmen ziehen, zum Drehen außerhalb.</translation>
    </message>
    <message>
        <source>Draw along something that should be level or upright.</source>
        <translation>An etwas entlangziehen, das waagerecht oder senkrecht sein soll.</translation>
    </message>
    <message>
        <source>Draw along up to four things that should be upright or level. Double-click a guide to remove it.</source>
        <translation>An bis zu vier Dingen entlangziehen, die senkrecht oder waagerecht sein sollen. Ein Doppelklick entfernt eine Hilfslinie.</translation>
    </message>
    <message>
        <source>Set from the whole picture. Drag a box to use a part.</source>
        <translation>Anhand des ganzen Bildes eingestellt. Einen Rahmen ziehen, um nur einen Teil zu verwenden.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Viewer</name>
    <message>
        <source>Show the result  (Esc)</source>
        <translation>Ergebnis zeigen  (Esc)</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Stop viewing one module&apos;s output alone</source>
        <translation>Nicht mehr nur die Ausgabe eines Moduls zeigen</translation>
    </message>
    <message>
        <source>Soft proof: %1</source>
        <translation>Softproof: %1</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>Ausgabe von %1</translation>
    </message>
    <message>
        <source>Output of %1, which is off</source>
        <translation>Ausgabe von %1 (ausgeschaltet)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Welcome</name>
    <message>
        <source>Drop a photo or a folder here.</source>
        <translation>Foto oder Ordner hier ablegen.</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open a photo…</source>
        <translation>Foto öffnen…</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Beispielfoto testen</translation>
    </message>
    <message>
        <source>%1 finds any command, and %2 shows the keys.</source>
        <translation>%1 findet jeden Befehl, %2 zeigt die Tastenkürzel.</translation>
    </message>
    <message>
        <source>Open %1 again</source>
        <translation>%1 erneut öffnen</translation>
    </message>
</context>
</TS>
