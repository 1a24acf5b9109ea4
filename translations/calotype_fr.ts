<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en_GB">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>Open the &amp;sample</source>
        <translation>Ouvrir l’e&amp;xemple</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Au&amp;to exposure, tone and white balance</source>
        <translation>E&amp;xposition, tonalité et balance des blancs auto</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Reset &amp;all</source>
        <translation>&amp;Tout réinitialiser</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pré&amp;férences…</translation>
    </message>
    <message>
        <source>Find a &amp;tool</source>
        <translation>Chercher un &amp;outil</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Réglage suivant</translation>
    </message>
    <message>
        <source>Previous control</source>
        <translation>Réglage précédent</translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation>Re&amp;cadrer</translation>
    </message>
    <message>
        <source>Pick &amp;white</source>
        <translation>Pipette &amp;blanc</translation>
    </message>
    <message>
        <source>Lying or standing</source>
        <translation>Paysage ou portrait</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Heal and clone</source>
        <translation>Corri&amp;ger et cloner</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>&amp;Masks</source>
        <translation>&amp;Masques</translation>
    </message>
    <message>
        <source>New &amp;brush mask</source>
        <translation>Nouveau masque au &amp;pinceau</translation>
    </message>
    <message>
        <source>New &amp;linear gradient</source>
        <translation>Nouveau dégradé &amp;linéaire</translation>
    </message>
    <message>
        <source>New radial &amp;gradient</source>
        <translation>Nouveau &amp;dégradé radial</translation>
    </message>
    <message>
        <source>Mask &amp;overlay</source>
        <translation>&amp;Incrustation du masque</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Pinceau plus grand</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Pinceau plus petit</translation>
    </message>
    <message>
        <source>Softer brush</source>
        <translation>Pinceau plus doux</translation>
    </message>
    <message>
        <source>Harder brush</source>
        <translation>Pinceau plus dur</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Fit or 100%</source>
        <translation>Ajuster ou 100&#xa0;%</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Ajuster</translation>
    </message>
    <message>
        <source>&amp;100%</source>
        <translation>&amp;100&#xa0;%</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>Ava&amp;nt</translation>
    </message>
    <message>
        <source>&amp;Side by side</source>
        <translation>&amp;Côte à côte</translation>
    </message>
    <message>
        <source>&amp;Clipping warning</source>
        <translation>Alerte d’écrê&amp;tage</translation>
    </message>
    <message>
        <source>Focus pea&amp;king</source>
        <translation>&amp;Focus peaking</translation>
    </message>
    <message>
        <source>&amp;Hide panels</source>
        <translation>&amp;Masquer les panneaux</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>Run se&amp;lf-test</source>
        <translation>Lancer l’&amp;autotest</translation>
    </message>
    <message>
        <source>OpenCL &amp;failures…</source>
        <translation>Échecs &amp;OpenCL…</translation>
    </message>
    <message>
        <source>Try OpenCL &amp;again</source>
        <translation>Réessa&amp;yer OpenCL</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>Chercher une &amp;commande…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>Next of all controls</source>
        <translation>Élément d’interface suivant</translation>
    </message>
    <message>
        <source>Previous of all controls</source>
        <translation>Élément d’interface précédent</translation>
    </message>
    <message>
        <source>Copy &amp;system report</source>
        <translation>Copier le rapport &amp;système</translation>
    </message>
    <message>
        <source>&amp;About Calotype</source>
        <translation>À &amp;propos de Calotype</translation>
    </message>
    <message>
        <source>Opens a photo with its folder. The original is never changed.</source>
        <translation>Ouvre une photo avec son dossier. L’original n’est jamais modifié.</translation>
    </message>
    <message>
        <source>Shows a folder&apos;s photos as a grid. There is no import.</source>
        <translation>Affiche les photos d’un dossier en grille. Il n’y a rien à importer.</translation>
    </message>
    <message>
        <source>Opens a photo to try the tools on.</source>
        <translation>Ouvre une photo pour essayer les outils.</translation>
    </message>
    <message>
        <source>Takes back the last step. The history keeps it.</source>
        <translation>Annule la dernière étape. L’historique la conserve.</translation>
    </message>
    <message>
        <source>Brings back the step that was undone.</source>
        <translation>Rétablit l’étape annulée.</translation>
    </message>
    <message>
        <source>Sets them from the picture, as one step.</source>
        <translation>Les règle d’après l’image, en une seule étape.</translation>
    </message>
    <message>
        <source>Returns the photo to how it first opened. That can be undone.</source>
        <translation>Remet la photo dans son état initial. Cela peut s’annuler.</translation>
    </message>
    <message>
        <source>The device, its memory and the language.</source>
        <translation>Le périphérique, sa mémoire et la langue.</translation>
    </message>
    <message>
        <source>Cuts away the edges, and rotates or straightens the picture.</source>
        <translation>Rogne les bords, et fait pivoter ou redresse l’image.</translation>
    </message>
    <message>
        <source>Removes a colour cast: click something that should be grey.</source>
        <translation>Supprime une dominante&#xa0;: cliquez sur ce qui devrait être gris.</translation>
    </message>
    <message>
        <source>Swaps the width and the height of the crop.</source>
        <translation>Permute la largeur et la hauteur du recadrage.</translation>
    </message>
    <message>
        <source>Keeps the changes, and puts the tool away.</source>
        <translation>Garde les modifications et ferme l’outil.</translation>
    </message>
    <message>
        <source>Covers dust and blemishes with another part of the picture.</source>
        <translation>Recouvre poussières et défauts avec une autre partie de l’image.</translation>
    </message>
    <message>
        <source>Changes only a part of the picture.</source>
        <translation>Ne modifie qu’une partie de l’image.</translation>
    </message>
    <message>
        <source>Tints the part that the mask covers. It is not exported.</source>
        <translation>Colore la partie couverte par le masque. Sans effet sur l’export.</translation>
    </message>
    <message>
        <source>Shows the photo as it first opened, with your crop.</source>
        <translation>Affiche la photo dans son état initial, avec votre recadrage.</translation>
    </message>
    <message>
        <source>Shows the photo before and after your edit.</source>
        <translation>Affiche la photo avant et après votre retouche.</translation>
    </message>
    <message>
        <source>Paints clipped highlights red and clipped shadows blue. It is not exported.</source>
        <translation>Colore en rouge les hautes lumières écrêtées, et en bleu les ombres écrêtées. Sans effet sur l’export.</translation>
    </message>
    <message>
        <source>Paints sharp edges green. It is not exported.</source>
        <translation>Colore en vert les contours nets. Sans effet sur l’export.</translation>
    </message>
    <message>
        <source>Check each OpenCL kernel against the CPU</source>
        <translation>Vérifier chaque noyau OpenCL par rapport au CPU</translation>
    </message>
    <message>
        <source>All that has gone wrong with OpenCL since Calotype started</source>
        <translation>Tous les échecs d’OpenCL depuis le lancement de Calotype</translation>
    </message>
    <message>
        <source>Start the OpenCL device afresh</source>
        <translation>Redémarrer le périphérique OpenCL</translation>
    </message>
    <message>
        <source>Copies versions, devices and their failures, for a bug report.</source>
        <translation>Copie les versions, les périphériques et leurs échecs, pour un rapport de bug.</translation>
    </message>
    <message>
        <source>Saves the edited picture as a new file, such as a JPEG.</source>
        <translation>Enregistre l’image retouchée dans un nouveau fichier, JPEG par exemple.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Apply a preset</source>
        <translation>Appliquer un préréglage</translation>
    </message>
</context>
<context>
    <name>CompareActions</name>
    <message>
        <source>&amp;Compare devices</source>
        <translation>Comparer les &amp;périphériques</translation>
    </message>
    <message>
        <source>Compare &amp;history steps</source>
        <translation>Comparer des étapes de l’&amp;historique</translation>
    </message>
    <message>
        <source>Compare &amp;view</source>
        <translation>&amp;Vue de comparaison</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>&amp;Scinder</translation>
    </message>
    <message>
        <source>Side &amp;by side</source>
        <translation>&amp;Côte à côte</translation>
    </message>
    <message>
        <source>&amp;Flicker</source>
        <translation>Al&amp;terner</translation>
    </message>
    <message>
        <source>&amp;Difference</source>
        <translation>&amp;Différence</translation>
    </message>
    <message>
        <source>Show the &amp;other side</source>
        <translation>Afficher l’a&amp;utre côté</translation>
    </message>
    <message>
        <source>Swap &amp;A and B</source>
        <translation>Permuter &amp;A et B</translation>
    </message>
    <message>
        <source>Jump to the &amp;worst pixel</source>
        <translation>Aller au &amp;pire pixel</translation>
    </message>
    <message>
        <source>&amp;More gain</source>
        <translation>P&amp;lus de gain</translation>
    </message>
    <message>
        <source>&amp;Less gain</source>
        <translation>&amp;Moins de gain</translation>
    </message>
    <message>
        <source>Fit the &amp;gain to the largest error</source>
        <translation>Ajuster le &amp;gain à l’erreur maximale</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Open a folder</source>
        <translation>Ouvrir un dossier</translation>
    </message>
    <message>
        <source>Open a photo</source>
        <translation>Ouvrir une photo</translation>
    </message>
    <message>
        <source>Photos (%1);;All files (*)</source>
        <translation>Photos (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>About Calotype</source>
        <translation>À propos de Calotype</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Calotype %1&lt;/h3&gt;&lt;p&gt;A fast photo editor. It is free software, under the GNU General Public License, version 3 or later.&lt;/p&gt;&lt;p&gt;The sample photo is by Clemens Engelhardt (CC0).&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Calotype %1&lt;/h3&gt;&lt;p&gt;Un éditeur de photos rapide. C’est un logiciel libre, sous licence publique générale GNU, version 3 ou ultérieure.&lt;/p&gt;&lt;p&gt;La photo d’exemple est de Clemens Engelhardt (CC0).&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Edits are not saved</source>
        <translation>Retouches non enregistrées</translation>
    </message>
    <message>
        <source>Some edits could not be saved anywhere. Calotype keeps trying while it is open. Close it, and lose them?</source>
        <translation>Certaines retouches n’ont pu être enregistrées nulle part. Calotype réessaie tant qu’il reste ouvert. Le fermer et les perdre&#xa0;?</translation>
    </message>
    <message>
        <source>Work is under way</source>
        <translation>Travail en cours</translation>
    </message>
    <message>
        <source>Some photos are still being exported or changed.</source>
        <translation>Des photos sont encore en cours d’export ou de modification.</translation>
    </message>
    <message>
        <source>&amp;Quit, and leave the rest</source>
        <translation>&amp;Quitter sans terminer</translation>
    </message>
    <message>
        <source>Keep &amp;working</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>This translation was made by a machine, and no native speaker has checked it.</source>
        <translation>Cette traduction a été faite par une machine, sans relecture par un locuteur natif.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Keep within edges</source>
        <translation>Respecter les contours</translation>
    </message>
    <message>
        <source>Paints only what is like the colours under the brush&apos;s middle.</source>
        <translation>Ne peint que ce qui ressemble aux couleurs sous le centre du pinceau.</translation>
    </message>
    <message>
        <source>Show dust</source>
        <translation>Voir les poussières</translation>
    </message>
    <message>
        <source>Hides the picture, and makes small, faint shadows stand out.</source>
        <translation>Cache l’image et fait ressortir les petites ombres ténues.</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilité</translation>
    </message>
    <message>
        <source>Raise it until faint dust shows, but not the noise.</source>
        <translation>Augmentez jusqu’à voir les poussières légères, mais pas le bruit.</translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>gaussian_blur.sigma</extracomment>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Against the photo&apos;s longer side. The wheel changes it too, and so do [ and ].</source>
        <translation>Par rapport au grand côté de la photo. La molette la modifie aussi, tout comme [ et ].</translation>
    </message>
    <message>
        <source>Sensor levels</source>
        <extracomment>raw_levels</extracomment>
        <translation>Niveaux du capteur</translation>
    </message>
    <message>
        <source>Corrects the black and white levels that the camera recorded.</source>
        <extracomment>raw_levels</extracomment>
        <translation>Corrige les niveaux de noir et de blanc enregistrés par l’appareil.</translation>
    </message>
    <message>
        <source>Black offset</source>
        <extracomment>raw_levels.black_offset</extracomment>
        <translation>Décalage du noir</translation>
    </message>
    <message>
        <source>Raise it if the deepest shadows are magenta, lower it if they are green.</source>
        <extracomment>raw_levels.black_offset</extracomment>
        <translation>Augmentez si les ombres les plus denses sont magenta, réduisez si elles sont vertes.</translation>
    </message>
    <message>
        <source>White level</source>
        <extracomment>raw_levels.white_percent</extracomment>
        <translation>Niveau de blanc</translation>
    </message>
    <message>
        <source>Lower it if blown highlights are pink.</source>
        <extracomment>raw_levels.white_percent</extracomment>
        <translation>Réduisez si les hautes lumières brûlées sont roses.</translation>
    </message>
    <message>
        <source>Hot pixels</source>
        <extracomment>hot_pixels</extracomment>
        <translation>Pixels chauds</translation>
    </message>
    <message>
        <source>Removes the coloured dots that stuck or dead photosites leave, most of all in long exposures.</source>
        <extracomment>hot_pixels</extracomment>
        <translation>Supprime les points colorés dus aux photosites bloqués ou morts, surtout en pose longue.</translation>
    </message>
    <message>
        <source>dead pixels, stuck pixels, bad pixels</source>
        <extracomment>hot_pixels</extracomment>
        <translation>pixels morts, pixels bloqués, pixels défectueux</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>hot_pixels.strength</extracomment>
        <translation>Force</translation>
    </message>
    <message>
        <source>Raise it to catch fainter dots. Lower it if the sharpest stars or glints fade.</source>
        <extracomment>hot_pixels.strength</extracomment>
        <translation>Augmentez pour traiter des points plus faibles. Réduisez si les étoiles ou les reflets les plus fins s’estompent.</translation>
    </message>
    <message>
        <source>Highlight recovery</source>
        <extracomment>highlights</extracomment>
        <translation>Récup. hautes lumières</translation>
    </message>
    <message>
        <source>Decides what becomes of highlights that were too bright for the sensor.</source>
        <extracomment>highlights</extracomment>
        <translation>Décide du sort des hautes lumières trop intenses pour le capteur.</translation>
    </message>
    <message>
        <source>Method</source>
        <extracomment>highlights.method</extracomment>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Clip cuts all colours where the first one ends. Rebuild keeps the detail that the others still have.</source>
        <extracomment>highlights.method</extracomment>
        <translation>Écrêter coupe toutes les couleurs là où la première sature. Reconstruire garde les détails que les autres contiennent encore.</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>highlights.method</extracomment>
        <translation>Écrêter</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <extracomment>highlights.method</extracomment>
        <translation>Reconstruire</translation>
    </message>
    <message>
        <source>Demosaic</source>
        <extracomment>demosaic</extracomment>
        <translation>Dématriçage</translation>
    </message>
    <message>
        <source>Fills in the two colours that each photosite did not see.</source>
        <extracomment>demosaic</extracomment>
        <translation>Reconstitue les deux couleurs que chaque photosite n’a pas vues.</translation>
    </message>
    <message>
        <source>Automatic is Directional, which follows edges and fine lines. Best is Refined, which is slower and a little cleaner between strong colours. Bilinear is soft, and fringes at edges.</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Automatique équivaut à Directionnel, qui suit les contours et les lignes fines. Meilleur équivaut à Affiné, plus lent et un peu plus propre entre des couleurs vives. Bilinéaire est doux et crée des franges sur les contours.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>Directional</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Directionnel</translation>
    </message>
    <message>
        <source>Refined</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Affiné</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Bilinéaire</translation>
    </message>
    <message>
        <source>Noise reduction</source>
        <extracomment>denoise</extracomment>
        <translation>Réduction du bruit</translation>
    </message>
    <message>
        <source>Removes grain and blotches of colour, as far as the photo&apos;s measured noise calls for.</source>
        <extracomment>denoise</extracomment>
        <translation>Supprime le grain et les taches de couleur, selon le bruit mesuré dans la photo.</translation>
    </message>
    <message>
        <source>NR, denoise, profiled denoise, colour noise, high ISO</source>
        <extracomment>denoise</extracomment>
        <translation>RB, débruitage, débruiter, réduction du bruit (profil), bruit chromatique, hauts ISO, denoise</translation>
    </message>
    <message>
        <source>Luminance</source>
        <extracomment>denoise.luminance</extracomment>
        <translation>Luminance</translation>
    </message>
    <message>
        <source>Smooths grain. At 50 it matches the measured noise; above, faint texture goes too.</source>
        <extracomment>denoise.luminance</extracomment>
        <translation>Lisse le grain. À 50, correspond au bruit mesuré&#xa0;; au-delà, les textures légères disparaissent aussi.</translation>
    </message>
    <message>
        <source>Detail</source>
        <extracomment>denoise.detail</extracomment>
        <translation>Détail</translation>
    </message>
    <message>
        <source>Keeps faint texture, and with it an even grain: at 100, half of both.</source>
        <extracomment>denoise.detail</extracomment>
        <translation>Garde les textures légères, et avec elles un grain régulier&#xa0;: à 100, la moitié des deux.</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>denoise.color</extracomment>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Removes specks and blotches of colour. Above 50, small faint colours fade too.</source>
        <extracomment>denoise.color</extracomment>
        <translation>Supprime les points et les taches de couleur. Au-delà de 50, les petits détails peu colorés pâlissent aussi.</translation>
    </message>
    <message>
        <source>Noise in highlights</source>
        <extracomment>denoise.shot_noise</extracomment>
        <translation>Bruit des hautes lumières</translation>
    </message>
    <message>
        <source>The noise at white, as measured in the photo. Raise it to smooth bright parts more.</source>
        <extracomment>denoise.shot_noise</extracomment>
        <translation>Le bruit dans le blanc, mesuré dans la photo. Augmentez pour lisser davantage les zones claires.</translation>
    </message>
    <message>
        <source>Noise in shadows</source>
        <extracomment>denoise.read_noise</extracomment>
        <translation>Bruit des ombres</translation>
    </message>
    <message>
        <source>The noise at black, as measured in the photo. Raise it to smooth shadows more.</source>
        <extracomment>denoise.read_noise</extracomment>
        <translation>Le bruit dans le noir, mesuré dans la photo. Augmentez pour lisser davantage les ombres.</translation>
    </message>
    <message>
        <source>Noise in colour</source>
        <extracomment>denoise.color_noise</extracomment>
        <translation>Bruit de couleur</translation>
    </message>
    <message>
        <source>How noisy colour is beside brightness, as measured in the photo. A raw has 1.</source>
        <extracomment>denoise.color_noise</extracomment>
        <translation>Le bruit de la couleur par rapport à celui de la luminosité, mesuré dans la photo. Vaut 1 pour un RAW.</translation>
    </message>
    <message>
        <source>Defringe</source>
        <extracomment>defringe</extracomment>
        <translation>Suppression des franges</translation>
    </message>
    <message>
        <source>Removes the purple and green rims that a lens draws along bright edges.</source>
        <extracomment>defringe</extracomment>
        <translation>Supprime les liserés violets et verts qu’un objectif trace le long des contours lumineux.</translation>
    </message>
    <message>
        <source>purple fringing, axial chromatic aberration, LoCA</source>
        <extracomment>defringe</extracomment>
        <translation>franges violettes, franges pourpres, aberration chromatique longitudinale, axiale, LoCA</translation>
    </message>
    <message>
        <source>Purple amount</source>
        <extracomment>defringe.purple</extracomment>
        <translation>Quantité violet</translation>
    </message>
    <message>
        <source>How much of their colour purple fringes lose.</source>
        <extracomment>defringe.purple</extracomment>
        <translation>La part de leur couleur que perdent les franges violettes.</translation>
    </message>
    <message>
        <source>Purple hue</source>
        <extracomment>defringe.purple_hue</extracomment>
        <translation>Teinte violet</translation>
    </message>
    <message>
        <source>The colour of those fringes, from blue to crimson.</source>
        <extracomment>defringe.purple_hue</extracomment>
        <translation>La couleur de ces franges, du bleu au cramoisi.</translation>
    </message>
    <message>
        <source>Green amount</source>
        <extracomment>defringe.green</extracomment>
        <translation>Quantité vert</translation>
    </message>
    <message>
        <source>How much of their colour green fringes lose. Lower it if thin leaves turn grey.</source>
        <extracomment>defringe.green</extracomment>
        <translation>La part de leur couleur que perdent les franges vertes. Réduisez si les feuilles fines deviennent grises.</translation>
    </message>
    <message>
        <source>Green hue</source>
        <extracomment>defringe.green_hue</extracomment>
        <translation>Teinte vert</translation>
    </message>
    <message>
        <source>The colour of those fringes, from yellow to cyan.</source>
        <extracomment>defringe.green_hue</extracomment>
        <translation>La couleur de ces franges, du jaune au cyan.</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>defringe.width</extracomment>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>How far fringes reach from an edge. Things over twice as wide keep their colour.</source>
        <extracomment>defringe.width</extracomment>
        <translation>L’étendue des franges à partir d’un contour. Ce qui fait plus du double garde sa couleur.</translation>
    </message>
    <message>
        <source>px</source>
        <extracomment>defringe.width</extracomment>
        <translation>px</translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>defringe.threshold</extracomment>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>How strong an edge must be. Raise it if small coloured things fade.</source>
        <extracomment>defringe.threshold</extracomment>
        <translation>Le contraste minimal d’un contour. Augmentez si de petits éléments colorés pâlissent.</translation>
    </message>
    <message>
        <source>Sharpening</source>
        <extracomment>sharpen</extracomment>
        <translation>Accentuation</translation>
    </message>
    <message>
        <source>Restores what the lens and the sensor blurred, and makes edges crisper. Judge it at 100%.</source>
        <extracomment>sharpen</extracomment>
        <translation>Restitue ce que l’objectif et le capteur ont adouci, et rend les contours plus nets. À juger à 100&#xa0;%.</translation>
    </message>
    <message>
        <source>sharpen, unsharp mask, USM, deconvolution, deblur</source>
        <extracomment>sharpen</extracomment>
        <translation>netteté, accentuer, renforcer la netteté, masque flou, USM, déconvolution, piqué, défloutage</translation>
    </message>
    <message>
        <source>Amount</source>
        <extracomment>sharpen.amount</extracomment>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Raises the contrast of edges.</source>
        <extracomment>sharpen.amount</extracomment>
        <translation>Augmente le contraste des contours.</translation>
    </message>
    <message>
        <source>Radius</source>
        <extracomment>sharpen.radius</extracomment>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>The width of the edges that Amount works on: small for foliage, larger for faces.</source>
        <extracomment>sharpen.radius</extracomment>
        <translation>La largeur des contours sur lesquels agit Quantité&#xa0;: faible pour le feuillage, plus grande pour les visages.</translation>
    </message>
    <message>
        <source>Low values steepen edges with no halo. High values bring out fine texture too.</source>
        <extracomment>sharpen.detail</extracomment>
        <translation>Les valeurs basses renforcent les contours sans halo. Les valeurs hautes font aussi ressortir les textures fines.</translation>
    </message>
    <message>
        <source>Masking</source>
        <extracomment>sharpen.masking</extracomment>
        <translation>Masquage</translation>
    </message>
    <message>
        <source>Keeps Amount to ever stronger edges, and away from skin and sky.</source>
        <extracomment>sharpen.masking</extracomment>
        <translation>Limite Quantité à des contours de plus en plus marqués, en épargnant la peau et le ciel.</translation>
    </message>
    <message>
        <source>Capture sharpening</source>
        <extracomment>sharpen.capture</extracomment>
        <translation>Accentuation de capture</translation>
    </message>
    <message>
        <source>How much of the blur of the lens and the sensor is undone.</source>
        <extracomment>sharpen.capture</extracomment>
        <translation>La part du flou de l’objectif et du capteur qui est corrigée.</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <extracomment>sharpen.capture_radius</extracomment>
        <translation>Rayon de capture</translation>
    </message>
    <message>
        <source>The width of that blur. Raise it for a soft lens or a small aperture.</source>
        <extracomment>sharpen.capture_radius</extracomment>
        <translation>La largeur de ce flou. Augmentez pour un objectif peu piqué ou une petite ouverture.</translation>
    </message>
    <message>
        <source>Noise floor</source>
        <extracomment>sharpen.noise_floor</extracomment>
        <translation>Seuil de bruit</translation>
    </message>
    <message>
        <source>Texture as faint as this is not sharpened. It starts at the photo&apos;s measured noise.</source>
        <extracomment>sharpen.noise_floor</extracomment>
        <translation>Une texture aussi faible n’est pas accentuée. La valeur de départ est le bruit mesuré dans la photo.</translation>
    </message>
    <message>
        <source>Retouching</source>
        <extracomment>retouch</extracomment>
        <translation>Correction des défauts</translation>
    </message>
    <message>
        <source>Covers dust, blemishes and small things with another part of the picture.</source>
        <extracomment>retouch</extracomment>
        <translation>Recouvre poussières, défauts et petits éléments avec une autre partie de l’image.</translation>
    </message>
    <message>
        <source>heal, clone, spot removal, dust, stamp, remove</source>
        <extracomment>retouch</extracomment>
        <translation>corriger, correcteur, cloner, retouche, suppression des défauts, taches, poussières, tampon, supprimer</translation>
    </message>
    <message>
        <source>Spots</source>
        <extracomment>retouch.spots</extracomment>
        <translation>Zones</translation>
    </message>
    <message>
        <source>The places to cover, and where to copy from.</source>
        <extracomment>retouch.spots</extracomment>
        <translation>Les endroits à recouvrir, et ceux à copier.</translation>
    </message>
    <message>
        <source>Lens correction</source>
        <extracomment>lens</extracomment>
        <translation>Correction de l’objectif</translation>
    </message>
    <message>
        <source>Undoes what the lens did: bent lines, coloured fringes toward the edges, and dark corners.</source>
        <extracomment>lens</extracomment>
        <translation>Corrige les défauts de l’objectif&#xa0;: lignes courbées, franges colorées vers les bords et coins sombres.</translation>
    </message>
    <message>
        <source>lensfun, lens profile, barrel, pincushion, chromatic aberration, CA, TCA, falloff</source>
        <extracomment>lens</extracomment>
        <translation>lensfun, profil d’objectif, corrections optiques, barillet, coussinet, aberration chromatique, AC, TCA, vignettage</translation>
    </message>
    <message>
        <source>Lens</source>
        <extracomment>lens.profile</extracomment>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>The lens whose measurements are used. They are kept with the edit.</source>
        <extracomment>lens.profile</extracomment>
        <translation>L’objectif dont les mesures sont utilisées. Elles sont conservées avec la retouche.</translation>
    </message>
    <message>
        <source>Profile distortion</source>
        <extracomment>lens.profile_distortion</extracomment>
        <translation>Distorsion (profil)</translation>
    </message>
    <message>
        <source>How much of the lens&apos;s measured distortion is undone.</source>
        <extracomment>lens.profile_distortion</extracomment>
        <translation>La part corrigée de la distorsion mesurée de l’objectif.</translation>
    </message>
    <message>
        <source>Profile vignetting</source>
        <extracomment>lens.profile_vignetting</extracomment>
        <translation>Vignetage (profil)</translation>
    </message>
    <message>
        <source>How much of the lens&apos;s measured loss of light is made up for.</source>
        <extracomment>lens.profile_vignetting</extracomment>
        <translation>La part compensée de la perte de lumière mesurée de l’objectif.</translation>
    </message>
    <message>
        <source>Profile chromatic aberration</source>
        <extracomment>lens.profile_aberration</extracomment>
        <translation>Aberration chrom. (profil)</translation>
    </message>
    <message>
        <source>Closes the coloured fringes that were measured for the lens.</source>
        <extracomment>lens.profile_aberration</extracomment>
        <translation>Résorbe les franges colorées mesurées pour l’objectif.</translation>
    </message>
    <message>
        <source>Distortion</source>
        <extracomment>lens.distortion</extracomment>
        <translation>Distorsion</translation>
    </message>
    <message>
        <source>Above 0 straightens lines that bulge outward, and below 0 lines that bend inward.</source>
        <extracomment>lens.distortion</extracomment>
        <translation>Au-dessus de 0, redresse les lignes bombées vers l’extérieur&#xa0;; en dessous, celles creusées vers l’intérieur.</translation>
    </message>
    <message>
        <source>Red and cyan fringes</source>
        <extracomment>lens.red_cyan</extracomment>
        <translation>Franges rouge/cyan</translation>
    </message>
    <message>
        <source>Above 0 draws red toward the middle of the picture.</source>
        <extracomment>lens.red_cyan</extracomment>
        <translation>Au-dessus de 0, ramène le rouge vers le centre de l’image.</translation>
    </message>
    <message>
        <source>Blue and yellow fringes</source>
        <extracomment>lens.blue_yellow</extracomment>
        <translation>Franges bleu/jaune</translation>
    </message>
    <message>
        <source>Above 0 draws blue toward the middle of the picture.</source>
        <extracomment>lens.blue_yellow</extracomment>
        <translation>Au-dessus de 0, ramène le bleu vers le centre de l’image.</translation>
    </message>
    <message>
        <source>Lens vignetting</source>
        <extracomment>lens.vignetting</extracomment>
        <translation>Vignetage de l’objectif</translation>
    </message>
    <message>
        <source>Brightens the corners of the uncropped picture, by up to two stops.</source>
        <extracomment>lens.vignetting</extracomment>
        <translation>Éclaircit les coins de l’image non recadrée, de 2 IL au plus.</translation>
    </message>
    <message>
        <source>Vignetting</source>
        <extracomment>lens.vignetting</extracomment>
        <translation>Vignetage</translation>
    </message>
    <message>
        <source>Lens vignetting midpoint</source>
        <extracomment>lens.midpoint</extracomment>
        <translation>Milieu du vignetage optique</translation>
    </message>
    <message>
        <source>Higher keeps that brightening nearer to the corners.</source>
        <extracomment>lens.midpoint</extracomment>
        <translation>Une valeur plus haute cantonne cet éclaircissement aux coins.</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <extracomment>lens.midpoint</extracomment>
        <translation>Milieu</translation>
    </message>
    <message>
        <source>Perspective</source>
        <extracomment>perspective</extracomment>
        <translation>Perspective</translation>
    </message>
    <message>
        <source>Makes leaning buildings stand and slanting fronts face you. The picture always fills its frame.</source>
        <extracomment>perspective</extracomment>
        <translation>Redresse les bâtiments penchés et remet de face les façades de biais. L’image remplit toujours son cadre.</translation>
    </message>
    <message>
        <source>transform, upright, guided upright, keystone, converging verticals, tilt, shift</source>
        <extracomment>perspective</extracomment>
        <translation>transformation, upright, upright guidé, trapèze, lignes fuyantes, redresser, bascule, décentrement</translation>
    </message>
    <message>
        <source>Guides</source>
        <extracomment>perspective.guides</extracomment>
        <translation>Repères</translation>
    </message>
    <message>
        <source>Two to four lines along things that should be upright or level.</source>
        <extracomment>perspective.guides</extracomment>
        <translation>De deux à quatre lignes le long de ce qui devrait être vertical ou horizontal.</translation>
    </message>
    <message>
        <source>Vertical perspective</source>
        <extracomment>perspective.vertical</extracomment>
        <translation>Perspective verticale</translation>
    </message>
    <message>
        <source>Below 0 widens the top, for a camera that pointed up.</source>
        <extracomment>perspective.vertical</extracomment>
        <translation>En dessous de 0, élargit le haut, pour une contre-plongée.</translation>
    </message>
    <message>
        <source>Vertical</source>
        <extracomment>perspective.vertical</extracomment>
        <translation>Verticale</translation>
    </message>
    <message>
        <source>Horizontal perspective</source>
        <extracomment>perspective.horizontal</extracomment>
        <translation>Perspective horizontale</translation>
    </message>
    <message>
        <source>Below 0 enlarges the left side, and above 0 the right.</source>
        <extracomment>perspective.horizontal</extracomment>
        <translation>En dessous de 0, agrandit le côté gauche&#xa0;; au-dessus, le côté droit.</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <extracomment>perspective.horizontal</extracomment>
        <translation>Horizontale</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>perspective.rotate</extracomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Turns the corrected picture clockwise.</source>
        <extracomment>perspective.rotate</extracomment>
        <translation>Tourne l’image corrigée dans le sens horaire.</translation>
    </message>
    <message>
        <source>Aspect</source>
        <extracomment>perspective.aspect</extracomment>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Above 0 makes things taller, and below 0 wider.</source>
        <extracomment>perspective.aspect</extracomment>
        <translation>Au-dessus de 0, étire en hauteur&#xa0;; en dessous, en largeur.</translation>
    </message>
    <message>
        <source>Scale</source>
        <extracomment>perspective.scale</extracomment>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Enlarges the picture beyond what fills the frame.</source>
        <extracomment>perspective.scale</extracomment>
        <translation>Agrandit l’image au-delà de ce qui remplit le cadre.</translation>
    </message>
    <message>
        <source>X offset</source>
        <extracomment>perspective.offset_x</extracomment>
        <translation>Décalage X</translation>
    </message>
    <message>
        <source>Moves the picture to the right, and enlarges it if an edge would show.</source>
        <extracomment>perspective.offset_x</extracomment>
        <translation>Déplace l’image vers la droite, et l’agrandit si un bord devait apparaître.</translation>
    </message>
    <message>
        <source>Y offset</source>
        <extracomment>perspective.offset_y</extracomment>
        <translation>Décalage Y</translation>
    </message>
    <message>
        <source>Moves the picture down, and enlarges it if an edge would show.</source>
        <extracomment>perspective.offset_y</extracomment>
        <translation>Déplace l’image vers le bas, et l’agrandit si un bord devait apparaître.</translation>
    </message>
    <message>
        <source>Focal length</source>
        <extracomment>perspective.focal_length</extracomment>
        <translation>Focale</translation>
    </message>
    <message>
        <source>The photo&apos;s, as for 35 mm film. With the right one, things keep their proportions.</source>
        <extracomment>perspective.focal_length</extracomment>
        <translation>Celle de la photo, en équivalent 24×36. Avec la bonne focale, les proportions sont conservées.</translation>
    </message>
    <message>
        <source>mm</source>
        <extracomment>perspective.focal_length</extracomment>
        <translation>mm</translation>
    </message>
    <message>
        <source>Crop and straighten</source>
        <extracomment>crop</extracomment>
        <translation>Recadrer et redresser</translation>
    </message>
    <message>
        <source>Turns, flips, straightens and crops. The crop never leaves the picture.</source>
        <extracomment>crop</extracomment>
        <translation>Fait pivoter, retourne, redresse et recadre. Le recadrage ne sort jamais de l’image.</translation>
    </message>
    <message>
        <source>Crop</source>
        <extracomment>crop.box</extracomment>
        <translation>Recadrage</translation>
    </message>
    <message>
        <source>The part of the picture to keep.</source>
        <extracomment>crop.box</extracomment>
        <translation>La partie de l’image à garder.</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <extracomment>crop.aspect</extracomment>
        <translation>Proportions</translation>
    </message>
    <message>
        <source>The crop&apos;s shape, lying or standing.</source>
        <extracomment>crop.aspect</extracomment>
        <translation>La forme du recadrage, en paysage ou en portrait.</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>crop.aspect</extracomment>
        <translation>Libres</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>crop.aspect</extracomment>
        <translation>Verrouillées</translation>
    </message>
    <message>
        <source>Original</source>
        <extracomment>crop.aspect</extracomment>
        <translation>D’origine</translation>
    </message>
    <message>
        <source>Angle</source>
        <extracomment>crop.angle</extracomment>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Turns the picture clockwise, to level it.</source>
        <extracomment>crop.angle</extracomment>
        <translation>Tourne l’image dans le sens horaire, pour la mettre de niveau.</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>crop.turn</extracomment>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Quarter turns, clockwise.</source>
        <extracomment>crop.turn</extracomment>
        <translation>Quarts de tour, dans le sens horaire.</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <extracomment>crop.flip_horizontal</extracomment>
        <translation>Miroir horizontal</translation>
    </message>
    <message>
        <source>Swaps left and right.</source>
        <extracomment>crop.flip_horizontal</extracomment>
        <translation>Inverse la gauche et la droite.</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <extracomment>crop.flip_vertical</extracomment>
        <translation>Miroir vertical</translation>
    </message>
    <message>
        <source>Swaps top and bottom.</source>
        <extracomment>crop.flip_vertical</extracomment>
        <translation>Inverse le haut et le bas.</translation>
    </message>
    <message>
        <source>Camera colour</source>
        <extracomment>camera_color</extracomment>
        <translation>Couleurs de l’appareil</translation>
    </message>
    <message>
        <source>Converts the camera&apos;s colours, or those of the embedded profile, to the working space.</source>
        <extracomment>camera_color</extracomment>
        <translation>Convertit les couleurs de l’appareil, ou celles du profil intégré, vers l’espace de travail.</translation>
    </message>
    <message>
        <source>camera profile, DCP, input colour profile, calibration</source>
        <extracomment>camera_color</extracomment>
        <translation>profil d’appareil, profil de boîtier, DCP, profil de couleur d’entrée, étalonnage, calibration</translation>
    </message>
    <message>
        <source>Profile</source>
        <extracomment>camera_color.profile</extracomment>
        <translation>Profil</translation>
    </message>
    <message>
        <source>A DCP file made for this camera, in place of a raw&apos;s own colours. Other pictures ignore it.</source>
        <extracomment>camera_color.profile</extracomment>
        <translation>Un fichier DCP conçu pour cet appareil, à la place des couleurs propres d’un RAW. Les autres images l’ignorent.</translation>
    </message>
    <message>
        <source>Camera profiles</source>
        <extracomment>camera_color.profile</extracomment>
        <translation>Profils d’appareil</translation>
    </message>
    <message>
        <source>Profile&apos;s look</source>
        <extracomment>camera_color.look_table</extracomment>
        <translation>Style du profil</translation>
    </message>
    <message>
        <source>Adds the style that a raw&apos;s camera profile may have, beyond true colours.</source>
        <extracomment>camera_color.look_table</extracomment>
        <translation>Ajoute le style que le profil d’appareil d’un RAW peut contenir, au-delà des couleurs fidèles.</translation>
    </message>
    <message>
        <source>White balance</source>
        <extracomment>white_balance</extracomment>
        <translation>Balance des blancs</translation>
    </message>
    <message>
        <source>Says what colour the light was, so that grey things come out grey.</source>
        <extracomment>white_balance</extracomment>
        <translation>Indique la couleur de la lumière, pour que le gris reste gris.</translation>
    </message>
    <message>
        <source>WB, colour calibration, colour cast, kelvin, warmth</source>
        <extracomment>white_balance</extracomment>
        <translation>BB, BdB, WB, calibration des couleurs, dominante, kelvin, chaleur</translation>
    </message>
    <message>
        <source>Click something that should be grey or white.</source>
        <extracomment>white_balance</extracomment>
        <translation>Cliquez sur ce qui devrait être gris ou blanc.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <extracomment>white_balance.temperature</extracomment>
        <translation>Température</translation>
    </message>
    <message>
        <source>Higher makes the picture warmer.</source>
        <extracomment>white_balance.temperature</extracomment>
        <translation>Une valeur plus haute réchauffe l’image.</translation>
    </message>
    <message>
        <source>Tint</source>
        <extracomment>white_balance.tint</extracomment>
        <translation>Teinte</translation>
    </message>
    <message>
        <source>Higher makes the picture more magenta, lower more green.</source>
        <extracomment>white_balance.tint</extracomment>
        <translation>Une valeur plus haute tire l’image vers le magenta, plus basse vers le vert.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <extracomment>exposure</extracomment>
        <translation>Exposition</translation>
    </message>
    <message>
        <source>Makes the whole picture brighter or darker, as the camera would have.</source>
        <extracomment>exposure</extracomment>
        <translation>Éclaircit ou assombrit toute l’image, comme l’aurait fait l’appareil.</translation>
    </message>
    <message>
        <source>brightness, exposure compensation</source>
        <extracomment>exposure</extracomment>
        <translation>luminosité, correction d’exposition, compensation d’exposition</translation>
    </message>
    <message>
        <source>Each stop doubles the light.</source>
        <extracomment>exposure.ev</extracomment>
        <translation>Chaque IL double la lumière.</translation>
    </message>
    <message>
        <source>EV</source>
        <extracomment>exposure.ev</extracomment>
        <translation>IL</translation>
    </message>
    <message>
        <source>Dehaze</source>
        <extracomment>dehaze</extracomment>
        <translation>Correction du voile</translation>
    </message>
    <message>
        <source>Takes the veil of haze or mist from what is far away, or adds one.</source>
        <extracomment>dehaze</extracomment>
        <translation>Retire le voile atmosphérique ou la brume des lointains, ou en ajoute.</translation>
    </message>
    <message>
        <source>presence, haze removal, fog, clear view</source>
        <extracomment>dehaze</extracomment>
        <translation>présence, suppression de la brume, brouillard, clearview, dehaze</translation>
    </message>
    <message>
        <source>Raise it to clear the distance and deepen the sky. Lower it for mist.</source>
        <extracomment>dehaze.amount</extracomment>
        <translation>Augmentez pour dégager les lointains et densifier le ciel. Réduisez pour de la brume.</translation>
    </message>
    <message>
        <source>Tone</source>
        <extracomment>tone</extracomment>
        <translation>Tonalité</translation>
    </message>
    <message>
        <source>Sets how bright each part of the tonal range is, and keeps texture and hues.</source>
        <extracomment>tone</extracomment>
        <translation>Règle la luminosité de chaque partie de la gamme tonale, en préservant textures et teintes.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <extracomment>tone.contrast</extracomment>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Moves light and dark tones apart, or together. Middle grey stays.</source>
        <extracomment>tone.contrast</extracomment>
        <translation>Écarte ou rapproche les tons clairs et foncés. Le gris moyen ne bouge pas.</translation>
    </message>
    <message>
        <source>Highlights</source>
        <extracomment>tone.highlights</extracomment>
        <translation>Hautes lumières</translation>
    </message>
    <message>
        <source>Darkens or brightens the bright areas. Lower it to bring back a sky.</source>
        <extracomment>tone.highlights</extracomment>
        <translation>Assombrit ou éclaircit les zones claires. Réduisez pour récupérer un ciel.</translation>
    </message>
    <message>
        <source>Shadows</source>
        <extracomment>tone.shadows</extracomment>
        <translation>Ombres</translation>
    </message>
    <message>
        <source>Brightens or darkens the dark areas. Raise it to see into them.</source>
        <extracomment>tone.shadows</extracomment>
        <translation>Éclaircit ou assombrit les zones sombres. Augmentez pour les déboucher.</translation>
    </message>
    <message>
        <source>Whites</source>
        <extracomment>tone.whites</extracomment>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Moves the brightest tones. Raise it until they just reach white.</source>
        <extracomment>tone.whites</extracomment>
        <translation>Déplace les tons les plus clairs. Augmentez jusqu’à ce qu’ils atteignent tout juste le blanc.</translation>
    </message>
    <message>
        <source>Blacks</source>
        <extracomment>tone.blacks</extracomment>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>Moves the darkest tones. Lower it until they just reach black.</source>
        <extracomment>tone.blacks</extracomment>
        <translation>Déplace les tons les plus foncés. Réduisez jusqu’à ce qu’ils atteignent tout juste le noir.</translation>
    </message>
    <message>
        <source>Texture and clarity</source>
        <extracomment>local_contrast</extracomment>
        <translation>Texture et clarté</translation>
    </message>
    <message>
        <source>Strengthens or softens the contrast within things, and leaves their outlines alone.</source>
        <extracomment>local_contrast</extracomment>
        <translation>Renforce ou adoucit le contraste à l’intérieur des objets, sans toucher à leurs contours.</translation>
    </message>
    <message>
        <source>presence, structure, local contrast, definition</source>
        <extracomment>local_contrast</extracomment>
        <translation>présence, structure, contraste local, microcontraste, définition</translation>
    </message>
    <message>
        <source>Texture</source>
        <extracomment>local_contrast.texture</extracomment>
        <translation>Texture</translation>
    </message>
    <message>
        <source>Brings out fine structure, such as bark and cloth. Lower it to smooth skin.</source>
        <extracomment>local_contrast.texture</extracomment>
        <translation>Fait ressortir les structures fines, comme l’écorce et le tissu. Réduisez pour lisser la peau.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <extracomment>local_contrast.clarity</extracomment>
        <translation>Clarté</translation>
    </message>
    <message>
        <source>Gives shapes in the middle tones more depth. Lower it for a soft glow.</source>
        <extracomment>local_contrast.clarity</extracomment>
        <translation>Donne du relief aux formes dans les tons moyens. Réduisez pour un effet vaporeux.</translation>
    </message>
    <message>
        <source>Mask</source>
        <extracomment>local</extracomment>
        <translation>Masque</translation>
    </message>
    <message>
        <source>The everyday sliders, for a part of the picture. They add to those for all of it.</source>
        <extracomment>local</extracomment>
        <translation>Les curseurs courants, pour une partie de l’image. Ils s’ajoutent à ceux de l’image entière.</translation>
    </message>
    <message>
        <source>local adjustment, brush, graduated filter, radial filter, dodge, burn</source>
        <extracomment>local</extracomment>
        <translation>réglage local, retouche locale, pinceau, filtre gradué, filtre radial, densité, dodge, burn</translation>
    </message>
    <message>
        <source>Moves light and dark tones apart, or together.</source>
        <extracomment>local.contrast</extracomment>
        <translation>Écarte ou rapproche les tons clairs et foncés.</translation>
    </message>
    <message>
        <source>Darkens or brightens the bright areas.</source>
        <extracomment>local.highlights</extracomment>
        <translation>Assombrit ou éclaircit les zones claires.</translation>
    </message>
    <message>
        <source>Brightens or darkens the dark areas.</source>
        <extracomment>local.shadows</extracomment>
        <translation>Éclaircit ou assombrit les zones sombres.</translation>
    </message>
    <message>
        <source>Moves the brightest tones.</source>
        <extracomment>local.whites</extracomment>
        <translation>Déplace les tons les plus clairs.</translation>
    </message>
    <message>
        <source>Moves the darkest tones.</source>
        <extracomment>local.blacks</extracomment>
        <translation>Déplace les tons les plus foncés.</translation>
    </message>
    <message>
        <source>Higher is warmer.</source>
        <extracomment>local.temperature</extracomment>
        <translation>Une valeur plus haute réchauffe.</translation>
    </message>
    <message>
        <source>Higher is more magenta, lower more green.</source>
        <extracomment>local.tint</extracomment>
        <translation>Une valeur plus haute tire vers le magenta, plus basse vers le vert.</translation>
    </message>
    <message>
        <source>Saturation</source>
        <extracomment>local.saturation</extracomment>
        <translation>Saturation</translation>
    </message>
    <message>
        <source>Makes colours stronger or weaker.</source>
        <extracomment>local.saturation</extracomment>
        <translation>Ravive ou atténue les couleurs.</translation>
    </message>
    <message>
        <source>Brings out fine structure. Lower it to smooth skin.</source>
        <extracomment>local.texture</extracomment>
        <translation>Fait ressortir les structures fines. Réduisez pour lisser la peau.</translation>
    </message>
    <message>
        <source>Gives shapes more depth. Lower it for a soft glow.</source>
        <extracomment>local.clarity</extracomment>
        <translation>Donne du relief aux formes. Réduisez pour un effet vaporeux.</translation>
    </message>
    <message>
        <source>Clears the distance and deepens the sky. Lower it for mist.</source>
        <extracomment>local.dehaze</extracomment>
        <translation>Dégage les lointains et densifie le ciel. Réduisez pour de la brume.</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <extracomment>local.sharpness</extracomment>
        <translation>Netteté</translation>
    </message>
    <message>
        <source>Makes edges crisper. Lower it to blur. Judge it at 100%.</source>
        <extracomment>local.sharpness</extracomment>
        <translation>Rend les contours plus nets. Réduisez pour flouter. À juger à 100&#xa0;%.</translation>
    </message>
    <message>
        <source>Smooths the grain that lifted shadows show. Judge it at 100%.</source>
        <extracomment>local.noise</extracomment>
        <translation>Lisse le grain des ombres débouchées. À juger à 100&#xa0;%.</translation>
    </message>
    <message>
        <source>Vibrance and saturation</source>
        <extracomment>color</extracomment>
        <translation>Vibrance et saturation</translation>
    </message>
    <message>
        <source>Makes colours stronger or weaker, and keeps their hue and lightness.</source>
        <extracomment>color</extracomment>
        <translation>Ravive ou atténue les couleurs, en préservant leur teinte et leur luminosité.</translation>
    </message>
    <message>
        <source>presence, chroma, colourfulness, velvia</source>
        <extracomment>color</extracomment>
        <translation>présence, chroma, intensité des couleurs, éclat, velvia</translation>
    </message>
    <message>
        <source>Vibrance</source>
        <extracomment>color.vibrance</extracomment>
        <translation>Vibrance</translation>
    </message>
    <message>
        <source>Acts most on dull colours, and little on skin.</source>
        <extracomment>color.vibrance</extracomment>
        <translation>Agit surtout sur les couleurs ternes, et peu sur la peau.</translation>
    </message>
    <message>
        <source>Acts on all colours alike. At -100 the picture is grey.</source>
        <extracomment>color.saturation</extracomment>
        <translation>Agit sur toutes les couleurs de la même façon. À -100, l’image est grise.</translation>
    </message>
    <message>
        <source>Colour mixer</source>
        <extracomment>color_mixer</extracomment>
        <translation>Mélangeur de couleurs</translation>
    </message>
    <message>
        <source>Changes the hue, saturation and luminance of one colour at a time. Greys stay as they are.</source>
        <extracomment>color_mixer</extracomment>
        <translation>Modifie la teinte, la saturation et la luminance d’une couleur à la fois. Les gris ne changent pas.</translation>
    </message>
    <message>
        <source>HSL, colour zones, colour equalizer, selective colour, targeted adjustment</source>
        <extracomment>color_mixer</extracomment>
        <translation>TSL, HSL, zones de couleurs, égaliseur de couleurs, correction sélective, réglage ciblé</translation>
    </message>
    <message>
        <source>Drag up or down on a colour in the picture to move its sliders.</source>
        <extracomment>color_mixer</extracomment>
        <translation>Faites glisser vers le haut ou le bas sur une couleur de l’image pour déplacer ses curseurs.</translation>
    </message>
    <message>
        <source>Red hue</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>Teinte rouge</translation>
    </message>
    <message>
        <source>Turns these colours toward their neighbours.</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>Décale ces couleurs vers leurs voisines.</translation>
    </message>
    <message>
        <source>Hue</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>Teinte</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Orange hue</source>
        <extracomment>color_mixer.orange_hue</extracomment>
        <translation>Teinte orange</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>color_mixer.orange_hue</extracomment>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow hue</source>
        <extracomment>color_mixer.yellow_hue</extracomment>
        <translation>Teinte jaune</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>color_mixer.yellow_hue</extracomment>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>color_mixer.green_hue</extracomment>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Aqua hue</source>
        <extracomment>color_mixer.aqua_hue</extracomment>
        <translation>Teinte turquoise</translation>
    </message>
    <message>
        <source>Aqua</source>
        <extracomment>color_mixer.aqua_hue</extracomment>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Blue hue</source>
        <extracomment>color_mixer.blue_hue</extracomment>
        <translation>Teinte bleu</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>color_mixer.blue_hue</extracomment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Purple</source>
        <extracomment>color_mixer.purple_hue</extracomment>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Magenta hue</source>
        <extracomment>color_mixer.magenta_hue</extracomment>
        <translation>Teinte magenta</translation>
    </message>
    <message>
        <source>Magenta</source>
        <extracomment>color_mixer.magenta_hue</extracomment>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Red saturation</source>
        <extracomment>color_mixer.red_saturation</extracomment>
        <translation>Saturation rouge</translation>
    </message>
    <message>
        <source>Makes these colours stronger or weaker. At -100 they are grey.</source>
        <extracomment>color_mixer.red_saturation</extracomment>
        <translation>Ravive ou atténue ces couleurs. À -100, elles sont grises.</translation>
    </message>
    <message>
        <source>Orange saturation</source>
        <extracomment>color_mixer.orange_saturation</extracomment>
        <translation>Saturation orange</translation>
    </message>
    <message>
        <source>Yellow saturation</source>
        <extracomment>color_mixer.yellow_saturation</extracomment>
        <translation>Saturation jaune</translation>
    </message>
    <message>
        <source>Green saturation</source>
        <extracomment>color_mixer.green_saturation</extracomment>
        <translation>Saturation vert</translation>
    </message>
    <message>
        <source>Aqua saturation</source>
        <extracomment>color_mixer.aqua_saturation</extracomment>
        <translation>Saturation turquoise</translation>
    </message>
    <message>
        <source>Blue saturation</source>
        <extracomment>color_mixer.blue_saturation</extracomment>
        <translation>Saturation bleu</translation>
    </message>
    <message>
        <source>Purple saturation</source>
        <extracomment>color_mixer.purple_saturation</extracomment>
        <translation>Saturation violet</translation>
    </message>
    <message>
        <source>Magenta saturation</source>
        <extracomment>color_mixer.magenta_saturation</extracomment>
        <translation>Saturation magenta</translation>
    </message>
    <message>
        <source>Red luminance</source>
        <extracomment>color_mixer.red_luminance</extracomment>
        <translation>Luminance rouge</translation>
    </message>
    <message>
        <source>Makes these colours lighter or darker, and the purest of them most.</source>
        <extracomment>color_mixer.red_luminance</extracomment>
        <translation>Éclaircit ou assombrit ces couleurs, surtout les plus pures.</translation>
    </message>
    <message>
        <source>Orange luminance</source>
        <extracomment>color_mixer.orange_luminance</extracomment>
        <translation>Luminance orange</translation>
    </message>
    <message>
        <source>Yellow luminance</source>
        <extracomment>color_mixer.yellow_luminance</extracomment>
        <translation>Luminance jaune</translation>
    </message>
    <message>
        <source>Green luminance</source>
        <extracomment>color_mixer.green_luminance</extracomment>
        <translation>Luminance vert</translation>
    </message>
    <message>
        <source>Aqua luminance</source>
        <extracomment>color_mixer.aqua_luminance</extracomment>
        <translation>Luminance turquoise</translation>
    </message>
    <message>
        <source>Blue luminance</source>
        <extracomment>color_mixer.blue_luminance</extracomment>
        <translation>Luminance bleu</translation>
    </message>
    <message>
        <source>Purple luminance</source>
        <extracomment>color_mixer.purple_luminance</extracomment>
        <translation>Luminance violet</translation>
    </message>
    <message>
        <source>Magenta luminance</source>
        <extracomment>color_mixer.magenta_luminance</extracomment>
        <translation>Luminance magenta</translation>
    </message>
    <message>
        <source>Black and white</source>
        <extracomment>monochrome</extracomment>
        <translation>Noir et blanc</translation>
    </message>
    <message>
        <source>Turns each colour into a grey of your choice. Colour grading can then tone the picture.</source>
        <extracomment>monochrome</extracomment>
        <translation>Convertit chaque couleur en un gris de votre choix. L’étalonnage couleur permet ensuite de teinter l’image.</translation>
    </message>
    <message>
        <source>B&amp;W, BW, greyscale, channel mixer, treatment</source>
        <extracomment>monochrome</extracomment>
        <translation>N&amp;B, NB, monochrome, niveaux de gris, mélangeur de canaux, traitement</translation>
    </message>
    <message>
        <source>Drag up or down on the picture to lighten or darken what had that colour.</source>
        <extracomment>monochrome</extracomment>
        <translation>Faites glisser vers le haut ou le bas sur l’image pour éclaircir ou assombrir ce qui avait cette couleur.</translation>
    </message>
    <message>
        <source>Red in black and white</source>
        <extracomment>monochrome.red</extracomment>
        <translation>Rouge en noir et blanc</translation>
    </message>
    <message>
        <source>How light a grey these colours become.</source>
        <extracomment>monochrome.red</extracomment>
        <translation>La luminosité du gris que donnent ces couleurs.</translation>
    </message>
    <message>
        <source>Orange in black and white</source>
        <extracomment>monochrome.orange</extracomment>
        <translation>Orange en noir et blanc</translation>
    </message>
    <message>
        <source>Yellow in black and white</source>
        <extracomment>monochrome.yellow</extracomment>
        <translation>Jaune en noir et blanc</translation>
    </message>
    <message>
        <source>Green in black and white</source>
        <extracomment>monochrome.green</extracomment>
        <translation>Vert en noir et blanc</translation>
    </message>
    <message>
        <source>Aqua in black and white</source>
        <extracomment>monochrome.aqua</extracomment>
        <translation>Turquoise en noir et blanc</translation>
    </message>
    <message>
        <source>Blue in black and white</source>
        <extracomment>monochrome.blue</extracomment>
        <translation>Bleu en noir et blanc</translation>
    </message>
    <message>
        <source>Purple in black and white</source>
        <extracomment>monochrome.purple</extracomment>
        <translation>Violet en noir et blanc</translation>
    </message>
    <message>
        <source>Magenta in black and white</source>
        <extracomment>monochrome.magenta</extracomment>
        <translation>Magenta en noir et blanc</translation>
    </message>
    <message>
        <source>Colour grading</source>
        <extracomment>color_grading</extracomment>
        <translation>Étalonnage couleur</translation>
    </message>
    <message>
        <source>Tints the shadows, the midtones and the highlights, each in its own way.</source>
        <extracomment>color_grading</extracomment>
        <translation>Teinte séparément les ombres, les tons moyens et les hautes lumières.</translation>
    </message>
    <message>
        <source>split toning, colour balance, colour wheels, sepia, lift, gamma, gain</source>
        <extracomment>color_grading</extracomment>
        <translation>color grading, virage partiel, balance des couleurs, roues chromatiques, sépia, lift, gamma, gain</translation>
    </message>
    <message>
        <source>Shadow hue</source>
        <extracomment>color_grading.shadows_hue</extracomment>
        <translation>Teinte ombres</translation>
    </message>
    <message>
        <source>The colour of the tint.</source>
        <extracomment>color_grading.shadows_hue</extracomment>
        <translation>La couleur appliquée.</translation>
    </message>
    <message>
        <source>Shadow saturation</source>
        <extracomment>color_grading.shadows_saturation</extracomment>
        <translation>Saturation ombres</translation>
    </message>
    <message>
        <source>How strong the tint is. It leaves the lightness as it is.</source>
        <extracomment>color_grading.shadows_saturation</extracomment>
        <translation>L’intensité de la teinte. La luminosité ne change pas.</translation>
    </message>
    <message>
        <source>Shadow luminance</source>
        <extracomment>color_grading.shadows_luminance</extracomment>
        <translation>Luminance ombres</translation>
    </message>
    <message>
        <source>Makes these tones lighter or darker. Black stays black.</source>
        <extracomment>color_grading.shadows_luminance</extracomment>
        <translation>Éclaircit ou assombrit ces tons. Le noir reste noir.</translation>
    </message>
    <message>
        <source>Midtone hue</source>
        <extracomment>color_grading.midtones_hue</extracomment>
        <translation>Teinte tons moyens</translation>
    </message>
    <message>
        <source>Midtones</source>
        <extracomment>color_grading.midtones_hue</extracomment>
        <translation>Moyens</translation>
    </message>
    <message>
        <source>Midtone saturation</source>
        <extracomment>color_grading.midtones_saturation</extracomment>
        <translation>Saturation tons moyens</translation>
    </message>
    <message>
        <source>Midtone luminance</source>
        <extracomment>color_grading.midtones_luminance</extracomment>
        <translation>Luminance tons moyens</translation>
    </message>
    <message>
        <source>Highlight hue</source>
        <extracomment>color_grading.highlights_hue</extracomment>
        <translation>Teinte hautes lumières</translation>
    </message>
    <message>
        <source>Highlight saturation</source>
        <extracomment>color_grading.highlights_saturation</extracomment>
        <translation>Saturation hautes lumières</translation>
    </message>
    <message>
        <source>Highlight luminance</source>
        <extracomment>color_grading.highlights_luminance</extracomment>
        <translation>Luminance hautes lumières</translation>
    </message>
    <message>
        <source>Global hue</source>
        <extracomment>color_grading.global_hue</extracomment>
        <translation>Teinte globale</translation>
    </message>
    <message>
        <source>Global</source>
        <extracomment>color_grading.global_hue</extracomment>
        <translation>Global</translation>
    </message>
    <message>
        <source>Global saturation</source>
        <extracomment>color_grading.global_saturation</extracomment>
        <translation>Saturation globale</translation>
    </message>
    <message>
        <source>Global luminance</source>
        <extracomment>color_grading.global_luminance</extracomment>
        <translation>Luminance globale</translation>
    </message>
    <message>
        <source>Blending</source>
        <extracomment>color_grading.blending</extracomment>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>How far the shadows, midtones and highlights reach into each other.</source>
        <extracomment>color_grading.blending</extracomment>
        <translation>Le chevauchement des ombres, des tons moyens et des hautes lumières.</translation>
    </message>
    <message>
        <source>Balance</source>
        <extracomment>color_grading.balance</extracomment>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Gives more of the picture to the shadows&apos; wheel, or to the highlights&apos;.</source>
        <extracomment>color_grading.balance</extracomment>
        <translation>Attribue une plus grande part de l’image à la roue des ombres, ou à celle des hautes lumières.</translation>
    </message>
    <message>
        <source>Vignette</source>
        <extracomment>vignette</extracomment>
        <translation>Vignetage</translation>
    </message>
    <message>
        <source>Darkens or lightens the edges of the picture as it is cropped, to draw the eye inward.</source>
        <extracomment>vignette</extracomment>
        <translation>Assombrit ou éclaircit les bords de l’image recadrée, pour guider le regard vers le centre.</translation>
    </message>
    <message>
        <source>post-crop vignetting, corners</source>
        <extracomment>vignette</extracomment>
        <translation>vignetage après recadrage, vignettage, vignette, coins</translation>
    </message>
    <message>
        <source>Below 0 the corners darken, as with a lens. Above 0 they fade to white.</source>
        <extracomment>vignette.amount</extracomment>
        <translation>En dessous de 0, les coins s’assombrissent, comme avec un objectif. Au-dessus, ils tendent vers le blanc.</translation>
    </message>
    <message>
        <source>Vignette midpoint</source>
        <extracomment>vignette.midpoint</extracomment>
        <translation>Milieu du vignetage</translation>
    </message>
    <message>
        <source>Higher keeps the vignette nearer to the corners.</source>
        <extracomment>vignette.midpoint</extracomment>
        <translation>Une valeur plus haute cantonne le vignetage aux coins.</translation>
    </message>
    <message>
        <source>Vignette roundness</source>
        <extracomment>vignette.roundness</extracomment>
        <translation>Arrondi du vignetage</translation>
    </message>
    <message>
        <source>From the frame&apos;s own rectangle, through an oval, to a circle.</source>
        <extracomment>vignette.roundness</extracomment>
        <translation>Du rectangle du cadre au cercle, en passant par l’ovale.</translation>
    </message>
    <message>
        <source>Roundness</source>
        <extracomment>vignette.roundness</extracomment>
        <translation>Arrondi</translation>
    </message>
    <message>
        <source>Vignette feather</source>
        <extracomment>vignette.feather</extracomment>
        <translation>Contour du vignetage</translation>
    </message>
    <message>
        <source>How softly the vignette sets in.</source>
        <extracomment>vignette.feather</extracomment>
        <translation>La douceur de la transition du vignetage.</translation>
    </message>
    <message>
        <source>Feather</source>
        <extracomment>vignette.feather</extracomment>
        <translation>Contour progressif</translation>
    </message>
    <message>
        <source>Vignette highlights</source>
        <extracomment>vignette.highlights</extracomment>
        <translation>Hautes lumières (vignetage)</translation>
    </message>
    <message>
        <source>Keeps lamps and bright skies bright inside a dark vignette.</source>
        <extracomment>vignette.highlights</extracomment>
        <translation>Garde leur éclat aux lampes et aux ciels clairs dans un vignetage sombre.</translation>
    </message>
    <message>
        <source>Log profile</source>
        <extracomment>log_profile</extracomment>
        <translation>Profil log</translation>
    </message>
    <message>
        <source>Gives every stop the same share of the tones: a flat start for curves, in place of the tone map.</source>
        <extracomment>log_profile</extracomment>
        <translation>Donne à chaque IL la même part des tons&#xa0;: une base plate pour les courbes, à la place du mappage des tons.</translation>
    </message>
    <message>
        <source>unbreak input profile</source>
        <extracomment>log_profile</extracomment>
        <translation>correction du profil d’entrée, logarithmique</translation>
    </message>
    <message>
        <source>Set the grey point and the range from the picture.</source>
        <extracomment>log_profile</extracomment>
        <translation>Régler le point gris et la plage d’après l’image.</translation>
    </message>
    <message>
        <source>Middle grey</source>
        <extracomment>log_profile.grey_percent</extracomment>
        <translation>Gris moyen</translation>
    </message>
    <message>
        <source>The light from which the stops are counted.</source>
        <extracomment>log_profile.grey_percent</extracomment>
        <translation>La lumière à partir de laquelle les IL sont comptés.</translation>
    </message>
    <message>
        <source>Black point</source>
        <extracomment>log_profile.shadows_ev</extracomment>
        <translation>Point noir</translation>
    </message>
    <message>
        <source>The light, relative to middle grey, that becomes black.</source>
        <extracomment>log_profile.shadows_ev</extracomment>
        <translation>La lumière, par rapport au gris moyen, qui devient noire.</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>log_profile.range_ev</extracomment>
        <translation>Plage</translation>
    </message>
    <message>
        <source>How many stops lie between black and white.</source>
        <extracomment>log_profile.range_ev</extracomment>
        <translation>Le nombre d’IL entre le noir et le blanc.</translation>
    </message>
    <message>
        <source>Light that is added first, so that the darkest noise is not stretched.</source>
        <extracomment>log_profile.noise_ev</extracomment>
        <translation>Lumière ajoutée au préalable, pour ne pas étirer le bruit le plus sombre.</translation>
    </message>
    <message>
        <source>Factor</source>
        <extracomment>log_profile.factor</extracomment>
        <translation>Facteur</translation>
    </message>
    <message>
        <source>Multiplies the light first.</source>
        <extracomment>log_profile.factor</extracomment>
        <translation>Multiplie la lumière au préalable.</translation>
    </message>
    <message>
        <source>Tone map</source>
        <extracomment>tone_map</extracomment>
        <translation>Mappage des tons</translation>
    </message>
    <message>
        <source>Fits the scene&apos;s light to a screen, with a soft shoulder. Middle grey and hues stay as they are.</source>
        <extracomment>tone_map</extracomment>
        <translation>Adapte la lumière de la scène à un écran, avec une épaule douce. Le gris moyen et les teintes ne changent pas.</translation>
    </message>
    <message>
        <source>filmic, sigmoid, base curve</source>
        <extracomment>tone_map</extracomment>
        <translation>filmique, sigmoïde, courbe de base, tone mapping</translation>
    </message>
    <message>
        <source>How steeply tones part around middle grey.</source>
        <extracomment>tone_map.contrast</extracomment>
        <translation>La pente des tons autour du gris moyen.</translation>
    </message>
    <message>
        <source>White point</source>
        <extracomment>tone_map.white_ev</extracomment>
        <translation>Point blanc</translation>
    </message>
    <message>
        <source>How far above middle grey light turns white. Raise it to keep more of the highlights.</source>
        <extracomment>tone_map.white_ev</extracomment>
        <translation>L’écart au-dessus du gris moyen où la lumière devient blanche. Augmentez pour mieux préserver les hautes lumières.</translation>
    </message>
    <message>
        <source>Curves</source>
        <extracomment>curves</extracomment>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Reshapes the tones: of all channels together, of brightness only, or of each channel.</source>
        <extracomment>curves</extracomment>
        <translation>Remodèle les tons&#xa0;: de tous les canaux à la fois, de la luminosité seule ou de chaque canal.</translation>
    </message>
    <message>
        <source>tone curve, point curve, levels</source>
        <extracomment>curves</extracomment>
        <translation>courbe des tonalités, courbe à points, niveaux</translation>
    </message>
    <message>
        <source>RGB</source>
        <extracomment>curves.rgb</extracomment>
        <translation>RVB</translation>
    </message>
    <message>
        <source>Up is brighter. Where it is steep, colours get stronger too.</source>
        <extracomment>curves.rgb</extracomment>
        <translation>Vers le haut&#xa0;: plus clair. Là où la pente est forte, les couleurs s’intensifient aussi.</translation>
    </message>
    <message>
        <source>Luma</source>
        <extracomment>curves.luma</extracomment>
        <translation>Luma</translation>
    </message>
    <message>
        <source>Up is brighter. Hue and saturation stay.</source>
        <extracomment>curves.luma</extracomment>
        <translation>Vers le haut&#xa0;: plus clair. La teinte et la saturation ne changent pas.</translation>
    </message>
    <message>
        <source>Up is redder, down more cyan.</source>
        <extracomment>curves.red</extracomment>
        <translation>Vers le haut&#xa0;: plus rouge&#xa0;; vers le bas&#xa0;: plus cyan.</translation>
    </message>
    <message>
        <source>Up is greener, down more magenta.</source>
        <extracomment>curves.green</extracomment>
        <translation>Vers le haut&#xa0;: plus vert&#xa0;; vers le bas&#xa0;: plus magenta.</translation>
    </message>
    <message>
        <source>Up is bluer, down more yellow.</source>
        <extracomment>curves.blue</extracomment>
        <translation>Vers le haut&#xa0;: plus bleu&#xa0;; vers le bas&#xa0;: plus jaune.</translation>
    </message>
    <message>
        <source>Split toning</source>
        <extracomment>split_toning</extracomment>
        <translation>Virage partiel</translation>
    </message>
    <message>
        <source>Gives the finished picture one tint in its shadows and another in its highlights, like a toned print.</source>
        <extracomment>split_toning</extracomment>
        <translation>Donne à l’image finie une teinte dans les ombres et une autre dans les hautes lumières, comme un tirage viré.</translation>
    </message>
    <message>
        <source>duotone, sepia, selenium</source>
        <extracomment>split_toning</extracomment>
        <translation>bichromie, duotone, sépia, sélénium, split toning</translation>
    </message>
    <message>
        <source>How strongly the light tones are tinted.</source>
        <extracomment>split_toning.highlights_saturation</extracomment>
        <translation>L’intensité de la teinte des tons clairs.</translation>
    </message>
    <message>
        <source>How strongly the dark tones are tinted.</source>
        <extracomment>split_toning.shadows_saturation</extracomment>
        <translation>L’intensité de la teinte des tons foncés.</translation>
    </message>
    <message>
        <source>Gives more of the picture to the shadows&apos; tint, or to the highlights&apos;.</source>
        <extracomment>split_toning.balance</extracomment>
        <translation>Attribue une plus grande part de l’image à la teinte des ombres, ou à celle des hautes lumières.</translation>
    </message>
    <message>
        <source>LUT</source>
        <extracomment>lut</extracomment>
        <translation>LUT</translation>
    </message>
    <message>
        <source>Applies a look from a .cube file or a Hald picture.</source>
        <extracomment>lut</extracomment>
        <translation>Applique un style tiré d’un fichier .cube ou d’une image Hald.</translation>
    </message>
    <message>
        <source>lookup table, 3D LUT, HaldCLUT, film simulation, creative profile</source>
        <extracomment>lut</extracomment>
        <translation>table de correspondance, LUT 3D, HaldCLUT, simulation de film, profil créatif, look</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>lut.file</extracomment>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>A .cube file, or a Hald picture. The edit keeps its path.</source>
        <extracomment>lut.file</extracomment>
        <translation>Un fichier .cube ou une image Hald. La retouche conserve son chemin.</translation>
    </message>
    <message>
        <source>Colour lookup tables</source>
        <extracomment>lut.file</extracomment>
        <translation>Tables de correspondance des couleurs</translation>
    </message>
    <message>
        <source>How much of the look to use.</source>
        <extracomment>lut.amount</extracomment>
        <translation>Le dosage du style.</translation>
    </message>
    <message>
        <source>Made for</source>
        <extracomment>lut.space</extracomment>
        <translation>Conçue pour</translation>
    </message>
    <message>
        <source>The colours that the LUT takes and gives. Most for photos use sRGB.</source>
        <extracomment>lut.space</extracomment>
        <translation>Les couleurs en entrée et en sortie de la LUT. En photo, la plupart utilisent sRGB.</translation>
    </message>
    <message>
        <source>sRGB</source>
        <extracomment>lut.space</extracomment>
        <translation>sRGB</translation>
    </message>
    <message>
        <source>Rec. 709, gamma 2.4</source>
        <extracomment>lut.space</extracomment>
        <translation>Rec. 709, gamma 2,4</translation>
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
        <translation>sRGB linéaire</translation>
    </message>
    <message>
        <source>Linear Rec. 2020</source>
        <extracomment>lut.space</extracomment>
        <translation>Rec. 2020 linéaire</translation>
    </message>
    <message>
        <source>Non-local means</source>
        <extracomment>nlmeans</extracomment>
        <translation>Moyennes non locales</translation>
    </message>
    <message>
        <source>Removes noise by averaging each pixel with others whose surroundings look alike.</source>
        <extracomment>nlmeans</extracomment>
        <translation>Supprime le bruit en moyennant chaque pixel avec d’autres dont le voisinage est semblable.</translation>
    </message>
    <message>
        <source>NLM, denoise, astrophoto</source>
        <extracomment>nlmeans</extracomment>
        <translation>NLM, non-local means, débruitage, réduction du bruit, astrophoto</translation>
    </message>
    <message>
        <source>Set the strengths from the noise in the picture.</source>
        <extracomment>nlmeans</extracomment>
        <translation>Régler les forces d’après le bruit de l’image.</translation>
    </message>
    <message>
        <source>How much noise to remove: its standard deviation in 8-bit sRGB codes.</source>
        <extracomment>nlmeans.strength</extracomment>
        <translation>Le bruit à supprimer&#xa0;: son écart type en niveaux sRGB 8 bits.</translation>
    </message>
    <message>
        <source>Patch</source>
        <extracomment>nlmeans.patch</extracomment>
        <translation>Voisinage</translation>
    </message>
    <message>
        <source>The width of the surroundings that are compared. Smaller keeps finer detail; larger is smoother.</source>
        <extracomment>nlmeans.patch</extracomment>
        <translation>La largeur des voisinages comparés. Plus petit, il garde des détails plus fins&#xa0;; plus grand, il lisse davantage.</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>nlmeans.search</extracomment>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>The width of the area that is averaged. Larger removes coarser noise, and is slower.</source>
        <extracomment>nlmeans.search</extracomment>
        <translation>La largeur de la zone moyennée. Plus grande, elle supprime un bruit plus grossier, mais plus lentement.</translation>
    </message>
    <message>
        <source>Colour strength</source>
        <extracomment>nlmeans.chroma_strength</extracomment>
        <translation>Force (couleur)</translation>
    </message>
    <message>
        <source>The strength for colour noise. At 0 it follows Strength.</source>
        <extracomment>nlmeans.chroma_strength</extracomment>
        <translation>La force pour le bruit de couleur. À 0, elle suit Force.</translation>
    </message>
    <message>
        <source>Colour patch</source>
        <extracomment>nlmeans.chroma_patch</extracomment>
        <translation>Voisinage (couleur)</translation>
    </message>
    <message>
        <source>The patch for colour noise. At 0 it follows Patch.</source>
        <extracomment>nlmeans.chroma_patch</extracomment>
        <translation>Le voisinage pour le bruit de couleur. À 0, il suit Voisinage.</translation>
    </message>
    <message>
        <source>Colour search</source>
        <extracomment>nlmeans.chroma_search</extracomment>
        <translation>Recherche (couleur)</translation>
    </message>
    <message>
        <source>The search area for colour noise. At 0 it follows Search.</source>
        <extracomment>nlmeans.chroma_search</extracomment>
        <translation>La zone de recherche pour le bruit de couleur. À 0, elle suit Recherche.</translation>
    </message>
    <message>
        <source>Box blur</source>
        <extracomment>box_blur</extracomment>
        <translation>Flou carré</translation>
    </message>
    <message>
        <source>Replaces each pixel with the mean of a square around it.</source>
        <extracomment>box_blur</extracomment>
        <translation>Remplace chaque pixel par la moyenne d’un carré qui l’entoure.</translation>
    </message>
    <message>
        <source>How far the square reaches on each side.</source>
        <extracomment>box_blur.radius</extracomment>
        <translation>L’étendue du carré de chaque côté.</translation>
    </message>
    <message>
        <source>Gaussian blur</source>
        <extracomment>gaussian_blur</extracomment>
        <translation>Flou gaussien</translation>
    </message>
    <message>
        <source>Softens the picture evenly in all directions.</source>
        <extracomment>gaussian_blur</extracomment>
        <translation>Adoucit l’image uniformément dans toutes les directions.</translation>
    </message>
    <message>
        <source>The blur&apos;s standard deviation.</source>
        <extracomment>gaussian_blur.sigma</extracomment>
        <translation>L’écart type du flou.</translation>
    </message>
    <message>
        <source>Custom convolution</source>
        <extracomment>convolve</extracomment>
        <translation>Convolution libre</translation>
    </message>
    <message>
        <source>Replaces each pixel with a weighted sum of those around it.</source>
        <extracomment>convolve</extracomment>
        <translation>Remplace chaque pixel par une somme pondérée de ceux qui l’entourent.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Noyau</translation>
    </message>
    <message>
        <source>The weights, as they lie over the picture. The marked one is the pixel&apos;s own.</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Les poids, tels qu’ils se posent sur l’image. Celui qui est marqué est celui du pixel lui-même.</translation>
    </message>
    <message>
        <source>Identity</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Identité</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Accentuation</translation>
    </message>
    <message>
        <source>Emboss</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Estampage</translation>
    </message>
    <message>
        <source>Laplacian</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Laplacien</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Normalise</source>
        <extracomment>convolve.normalize</extracomment>
        <translation>Normaliser</translation>
    </message>
    <message>
        <source>Divides the weights by their sum, so that brightness stays as it is.</source>
        <extracomment>convolve.normalize</extracomment>
        <translation>Divise les poids par leur somme, pour que la luminosité ne change pas.</translation>
    </message>
    <message>
        <source>Bias</source>
        <extracomment>convolve.bias</extracomment>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>Added to the result, to show what is negative. Middle grey is 0.18.</source>
        <extracomment>convolve.bias</extracomment>
        <translation>Ajouté au résultat, pour montrer ce qui est négatif. Le gris moyen vaut 0,18.</translation>
    </message>
    <message>
        <source>Sobel edges</source>
        <extracomment>sobel</extracomment>
        <translation>Contours de Sobel</translation>
    </message>
    <message>
        <source>Shows how quickly brightness changes, in place of the picture.</source>
        <extracomment>sobel</extracomment>
        <translation>Montre, à la place de l’image, la vitesse à laquelle la luminosité varie.</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>sobel.output</extracomment>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>The strength of each edge, its rise to the right or downward, or the way it faces.</source>
        <extracomment>sobel.output</extracomment>
        <translation>La force de chaque contour, sa pente vers la droite ou vers le bas, ou son orientation.</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <extracomment>sobel.output</extracomment>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Direction</source>
        <extracomment>sobel.output</extracomment>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Grain</source>
        <extracomment>grain</extracomment>
        <translation>Grain</translation>
    </message>
    <message>
        <source>Adds the grain of film, most of all to the mid-tones. It looks the same at any export size.</source>
        <extracomment>grain</extracomment>
        <translation>Ajoute un grain argentique, surtout dans les tons moyens. Son aspect est le même à toute taille d’export.</translation>
    </message>
    <message>
        <source>film grain</source>
        <extracomment>grain</extracomment>
        <translation>grain de film, grain argentique, pellicule</translation>
    </message>
    <message>
        <source>How strongly the grain shows.</source>
        <extracomment>grain.amount</extracomment>
        <translation>L’intensité du grain.</translation>
    </message>
    <message>
        <source>Grain size</source>
        <extracomment>grain.size</extracomment>
        <translation>Taille du grain</translation>
    </message>
    <message>
        <source>From the fine grain of a slow film to the large grain of a fast one.</source>
        <extracomment>grain.size</extracomment>
        <translation>Du grain fin d’un film lent au gros grain d’un film rapide.</translation>
    </message>
    <message>
        <source>Grain roughness</source>
        <extracomment>grain.roughness</extracomment>
        <translation>Rugosité du grain</translation>
    </message>
    <message>
        <source>From an even texture to grains that gather in clumps.</source>
        <extracomment>grain.roughness</extracomment>
        <translation>D’une texture régulière à des grains groupés en amas.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <extracomment>grain.roughness</extracomment>
        <translation>Rugosité</translation>
    </message>
    <message>
        <source>Resize</source>
        <extracomment>resize</extracomment>
        <translation>Redimensionnement</translation>
    </message>
    <message>
        <source>Scales the finished picture down to fit a size. It never enlarges.</source>
        <extracomment>resize</extracomment>
        <translation>Réduit l’image finie pour qu’elle tienne dans une taille donnée. Ne l’agrandit jamais.</translation>
    </message>
    <message>
        <source>The picture is at most this wide.</source>
        <extracomment>resize.width</extracomment>
        <translation>La largeur maximale de l’image.</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>resize.height</extracomment>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>The picture is at most this tall.</source>
        <extracomment>resize.height</extracomment>
        <translation>La hauteur maximale de l’image.</translation>
    </message>
    <message>
        <source>Filter</source>
        <extracomment>resize.filter</extracomment>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Lanczos is a little crisper.</source>
        <extracomment>resize.filter</extracomment>
        <translation>Lanczos est un peu plus net.</translation>
    </message>
    <message>
        <source>Cubic</source>
        <extracomment>resize.filter</extracomment>
        <translation>Cubique</translation>
    </message>
    <message>
        <source>Lanczos</source>
        <extracomment>resize.filter</extracomment>
        <translation>Lanczos</translation>
    </message>
    <message>
        <source>Output</source>
        <extracomment>output</extracomment>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Converts to the colours of the screen or of the exported file.</source>
        <extracomment>output</extracomment>
        <translation>Convertit vers les couleurs de l’écran ou du fichier exporté.</translation>
    </message>
    <message>
        <source>Compress gamut</source>
        <extracomment>output.compress_gamut</extracomment>
        <translation>Compresser le gamut</translation>
    </message>
    <message>
        <source>Keeps detail and hue in colours that are too strong or too bright for the output.</source>
        <extracomment>output.compress_gamut</extracomment>
        <translation>Préserve les détails et la teinte des couleurs trop vives ou trop claires pour la sortie.</translation>
    </message>
    <message>
        <source>Dither</source>
        <extracomment>output.dither</extracomment>
        <translation>Tramage</translation>
    </message>
    <message>
        <source>Prevents bands in smooth skies, at 8 bits.</source>
        <extracomment>output.dither</extracomment>
        <translation>Évite les bandes dans les ciels lisses, en 8 bits.</translation>
    </message>
    <message>
        <source>Brush</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Paint where the mask acts.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Peignez là où le masque agit.</translation>
    </message>
    <message>
        <source>How much this shape counts in the mask.</source>
        <extracomment>brush.opacity</extracomment>
        <translation>Le poids de cette forme dans le masque.</translation>
    </message>
    <message>
        <source>Combine</source>
        <extracomment>brush.combine</extracomment>
        <translation>Combinaison</translation>
    </message>
    <message>
        <source>What this shape does to those above it.</source>
        <extracomment>brush.combine</extracomment>
        <translation>L’effet de cette forme sur celles du dessus.</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>brush.combine</extracomment>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Subtract</source>
        <extracomment>brush.combine</extracomment>
        <translation>Soustraire</translation>
    </message>
    <message>
        <source>Intersect</source>
        <extracomment>brush.combine</extracomment>
        <translation>Intersection</translation>
    </message>
    <message>
        <source>Invert shape</source>
        <extracomment>brush.invert</extracomment>
        <translation>Inverser la forme</translation>
    </message>
    <message>
        <source>Takes all that lies outside it.</source>
        <extracomment>brush.invert</extracomment>
        <translation>Sélectionne tout ce qui est à l’extérieur.</translation>
    </message>
    <message>
        <source>Linear gradient</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Dégradé linéaire</translation>
    </message>
    <message>
        <source>Fades out along a line, as for a sky.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>S’estompe le long d’une ligne, pour un ciel par exemple.</translation>
    </message>
    <message>
        <source>Radial gradient</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Dégradé radial</translation>
    </message>
    <message>
        <source>A soft ellipse, as for a face.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Une ellipse douce, pour un visage par exemple.</translation>
    </message>
    <message>
        <source>How much of the way to the middle it fades over.</source>
        <extracomment>radial.feather</extracomment>
        <translation>La part de la distance au centre sur laquelle il s’estompe.</translation>
    </message>
    <message>
        <source>Turns the ellipse.</source>
        <extracomment>radial.angle</extracomment>
        <translation>Tourne l’ellipse.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Polygone</translation>
    </message>
    <message>
        <source>An outline through corners that you place.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Un contour passant par les sommets que vous placez.</translation>
    </message>
    <message>
        <source>Smooth corners</source>
        <extracomment>polygon.smooth</extracomment>
        <translation>Arrondir les angles</translation>
    </message>
    <message>
        <source>Bends the sides into one curve.</source>
        <extracomment>polygon.smooth</extracomment>
        <translation>Fond les côtés en une seule courbe.</translation>
    </message>
    <message>
        <source>Softens the outline, to both sides.</source>
        <extracomment>polygon.feather</extracomment>
        <translation>Adoucit le contour, des deux côtés.</translation>
    </message>
    <message>
        <source>Luminance range</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Plage de luminance</translation>
    </message>
    <message>
        <source>Takes the tones between two limits.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Sélectionne les tons entre deux limites.</translation>
    </message>
    <message>
        <source>Darkest</source>
        <extracomment>luminance.from</extracomment>
        <translation>Le plus foncé</translation>
    </message>
    <message>
        <source>The darkest tone that it takes fully.</source>
        <extracomment>luminance.from</extracomment>
        <translation>Le ton le plus foncé entièrement sélectionné.</translation>
    </message>
    <message>
        <source>Brightest</source>
        <extracomment>luminance.to</extracomment>
        <translation>Le plus clair</translation>
    </message>
    <message>
        <source>The brightest tone that it takes fully.</source>
        <extracomment>luminance.to</extracomment>
        <translation>Le ton le plus clair entièrement sélectionné.</translation>
    </message>
    <message>
        <source>How gently it fades beyond the limits.</source>
        <extracomment>luminance.feather</extracomment>
        <translation>La douceur de la transition au-delà des limites.</translation>
    </message>
    <message>
        <source>Colour range</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Plage de couleurs</translation>
    </message>
    <message>
        <source>Takes what is like the colours that you pick.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Sélectionne ce qui ressemble aux couleurs que vous prélevez.</translation>
    </message>
    <message>
        <source>How unlike those a colour may be.</source>
        <extracomment>color.range</extracomment>
        <translation>L’écart toléré par rapport à ces couleurs.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <extracomment>mask.opacity</extracomment>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>How strongly the adjustment acts.</source>
        <extracomment>mask.opacity</extracomment>
        <translation>L’intensité du réglage.</translation>
    </message>
    <message>
        <source>Refine edges</source>
        <extracomment>mask.refine</extracomment>
        <translation>Affiner les contours</translation>
    </message>
    <message>
        <source>Lays the mask&apos;s edges onto those of the picture. Higher values look further for them.</source>
        <extracomment>mask.refine</extracomment>
        <translation>Cale les contours du masque sur ceux de l’image. Les valeurs hautes les cherchent plus loin.</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <extracomment>mask.blend</extracomment>
        <translation>Mode de fusion</translation>
    </message>
    <message>
        <source>How the adjusted picture is mixed with the one below.</source>
        <extracomment>mask.blend</extracomment>
        <translation>La façon dont l’image modifiée se mélange à celle du dessous.</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>mask.blend</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Lighten</source>
        <extracomment>mask.blend</extracomment>
        <translation>Éclaircir</translation>
    </message>
    <message>
        <source>Darken</source>
        <extracomment>mask.blend</extracomment>
        <translation>Obscurcir</translation>
    </message>
    <message>
        <source>Multiply</source>
        <extracomment>mask.blend</extracomment>
        <translation>Produit</translation>
    </message>
    <message>
        <source>Screen</source>
        <extracomment>mask.blend</extracomment>
        <translation>Superposition</translation>
    </message>
    <message>
        <source>Overlay</source>
        <extracomment>mask.blend</extracomment>
        <translation>Incrustation</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <extracomment>mask.blend</extracomment>
        <translation>Luminosité</translation>
    </message>
    <message>
        <source>Difference</source>
        <extracomment>mask.blend</extracomment>
        <translation>Différence</translation>
    </message>
    <message>
        <source>Invert mask</source>
        <extracomment>mask.invert</extracomment>
        <translation>Inverser le masque</translation>
    </message>
    <message>
        <source>Acts everywhere else.</source>
        <extracomment>mask.invert</extracomment>
        <translation>Agit partout ailleurs.</translation>
    </message>
    <message>
        <source>How much of the brush is its soft edge.</source>
        <extracomment>stroke.feather</extracomment>
        <translation>La part du pinceau occupée par son bord doux.</translation>
    </message>
    <message>
        <source>Flow</source>
        <extracomment>stroke.flow</extracomment>
        <translation>Flux</translation>
    </message>
    <message>
        <source>How much one stroke paints. Strokes add up.</source>
        <extracomment>stroke.flow</extracomment>
        <translation>Ce que dépose un coup de pinceau. Les passages s’additionnent.</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>stroke.erase</extracomment>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Takes paint away. Alt does so while it is held.</source>
        <extracomment>stroke.erase</extracomment>
        <translation>Retire ce qui est peint. Maintenir Alt fait de même.</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>spot.mode</extracomment>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Healing takes the source&apos;s texture, and the tone and colour around the spot. Cloning copies the source as it is.</source>
        <extracomment>spot.mode</extracomment>
        <translation>Corriger prend la texture de la source, avec le ton et la couleur du pourtour de la zone. Cloner copie la source telle quelle.</translation>
    </message>
    <message>
        <source>Heal</source>
        <extracomment>spot.mode</extracomment>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Clone</source>
        <extracomment>spot.mode</extracomment>
        <translation>Cloner</translation>
    </message>
    <message>
        <source>How much of the spot is its soft edge.</source>
        <extracomment>spot.feather</extracomment>
        <translation>La part de la zone occupée par son bord doux.</translation>
    </message>
    <message>
        <source>Lower it to weaken a wrinkle, and not remove it.</source>
        <extracomment>spot.opacity</extracomment>
        <translation>Réduisez pour atténuer une ride sans la supprimer.</translation>
    </message>
    <message>
        <source>No look</source>
        <extracomment>preset</extracomment>
        <translation>Aucun style</translation>
    </message>
    <message>
        <source>Takes away what the other built-in presets set.</source>
        <extracomment>preset</extracomment>
        <translation>Retire ce que règlent les autres préréglages intégrés.</translation>
    </message>
    <message>
        <source>Crisp</source>
        <extracomment>preset</extracomment>
        <translation>Franc</translation>
    </message>
    <message>
        <source>More contrast and a slightly deeper sky, with true colours.</source>
        <extracomment>preset</extracomment>
        <translation>Plus de contraste et un ciel un peu plus dense, avec des couleurs fidèles.</translation>
    </message>
    <message>
        <source>Vivid</source>
        <extracomment>preset</extracomment>
        <translation>Éclatant</translation>
    </message>
    <message>
        <source>Rich greens and blues, as on slide film. Skin is spared.</source>
        <extracomment>preset</extracomment>
        <translation>Des verts et des bleus riches, comme sur une diapositive. La peau est épargnée.</translation>
    </message>
    <message>
        <source>Soft portrait</source>
        <extracomment>preset</extracomment>
        <translation>Portrait doux</translation>
    </message>
    <message>
        <source>Light, warm skin and gentle contrast, with quiet surroundings.</source>
        <extracomment>preset</extracomment>
        <translation>Une peau claire et chaude, un contraste doux et un décor discret.</translation>
    </message>
    <message>
        <source>Golden hour</source>
        <extracomment>preset</extracomment>
        <translation>Heure dorée</translation>
    </message>
    <message>
        <source>The warmth of a low sun.</source>
        <extracomment>preset</extracomment>
        <translation>La chaleur d’un soleil bas.</translation>
    </message>
    <message>
        <source>Cool morning</source>
        <extracomment>preset</extracomment>
        <translation>Matin frais</translation>
    </message>
    <message>
        <source>Pale, airy and a little blue.</source>
        <extracomment>preset</extracomment>
        <translation>Pâle, aérien et un peu bleu.</translation>
    </message>
    <message>
        <source>Teal and orange</source>
        <extracomment>preset</extracomment>
        <translation>Bleu canard et orange</translation>
    </message>
    <message>
        <source>Warm skin and lights against teal shadows, as in the cinema.</source>
        <extracomment>preset</extracomment>
        <translation>Peau et lumières chaudes sur des ombres bleu canard, comme au cinéma.</translation>
    </message>
    <message>
        <source>Faded film</source>
        <extracomment>preset</extracomment>
        <translation>Film délavé</translation>
    </message>
    <message>
        <source>Lifted blacks, creamy whites and fine grain, like an old colour print.</source>
        <extracomment>preset</extracomment>
        <translation>Noirs relevés, blancs crème et grain fin, comme un vieux tirage couleur.</translation>
    </message>
    <message>
        <source>Deep forest</source>
        <extracomment>preset</extracomment>
        <translation>Forêt profonde</translation>
    </message>
    <message>
        <source>Dark, muted greens, among which warm colours stand out.</source>
        <extracomment>preset</extracomment>
        <translation>Des verts sombres et sourds, où ressortent les couleurs chaudes.</translation>
    </message>
    <message>
        <source>Mono, classic</source>
        <extracomment>preset</extracomment>
        <translation>Mono, classique</translation>
    </message>
    <message>
        <source>Black and white with a full range of greys, as through a yellow filter.</source>
        <extracomment>preset</extracomment>
        <translation>Noir et blanc à la gamme de gris complète, comme avec un filtre jaune.</translation>
    </message>
    <message>
        <source>Mono, red filter</source>
        <extracomment>preset</extracomment>
        <translation>Mono, filtre rouge</translation>
    </message>
    <message>
        <source>Black and white with dark skies and bright skin.</source>
        <extracomment>preset</extracomment>
        <translation>Noir et blanc aux ciels sombres et à la peau claire.</translation>
    </message>
    <message>
        <source>Mono, press</source>
        <extracomment>preset</extracomment>
        <translation>Mono, presse</translation>
    </message>
    <message>
        <source>Hard, grainy black and white, like pushed film.</source>
        <extracomment>preset</extracomment>
        <translation>Noir et blanc dur et granuleux, comme un film poussé.</translation>
    </message>
    <message>
        <source>Mono, sepia</source>
        <extracomment>preset</extracomment>
        <translation>Mono, sépia</translation>
    </message>
    <message>
        <source>A soft, brown-toned print.</source>
        <extracomment>preset</extracomment>
        <translation>Un tirage doux, viré en brun.</translation>
    </message>
    <message>
        <source>Full-size JPEG</source>
        <extracomment>export preset</extracomment>
        <translation>JPEG pleine taille</translation>
    </message>
    <message>
        <source>Web</source>
        <extracomment>export preset</extracomment>
        <translation>Web</translation>
    </message>
    <message>
        <source>TIFF for editing</source>
        <extracomment>export preset</extracomment>
        <translation>TIFF pour retouche</translation>
    </message>
    <message>
        <source>Adobe RGB (compatible)</source>
        <extracomment>colour space</extracomment>
        <translation>Adobe RGB (compatible)</translation>
    </message>
    <message>
        <source>Rec. 2020</source>
        <extracomment>colour space</extracomment>
        <translation>Rec. 2020</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is one value too many</source>
        <extracomment>cube_file</extracomment>
        <translation>«&#xa0;{}&#xa0;» est une valeur de trop</translation>
    </message>
    <message>
        <source>is not a .cube file: it has no LUT_1D_SIZE or LUT_3D_SIZE</source>
        <extracomment>cube_file</extracomment>
        <translation>n’est pas un fichier .cube&#xa0;: il n’a ni LUT_1D_SIZE ni LUT_3D_SIZE</translation>
    </message>
    <message>
        <source>has {} rows of values, where its size calls for {}</source>
        <extracomment>cube_file</extracomment>
        <translation>a un nombre de lignes de valeurs de {}, alors que sa taille en demande {}</translation>
    </message>
    <message>
        <source>its range of inputs is empty</source>
        <extracomment>cube_file</extracomment>
        <translation>sa plage d’entrée est vide</translation>
    </message>
    <message>
        <source>the keyword {} is not supported</source>
        <extracomment>cube_file</extracomment>
        <translation>le mot-clé {} n’est pas pris en charge</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <extracomment>cube_file</extracomment>
        <translation>il manque un nombre</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number up to {}, such as 0.25</source>
        <extracomment>cube_file</extracomment>
        <translation>«&#xa0;{}&#xa0;» n’est pas un nombre d’au plus {}, tel que 0.25</translation>
    </message>
    <message>
        <source>the size must be a whole number from 2 to {}, not {}</source>
        <extracomment>cube_file</extracomment>
        <translation>la taille doit être un entier de 2 à {}, et non {}</translation>
    </message>
    <message>
        <source>is in UTF-16; save it as UTF-8</source>
        <extracomment>cube_file</extracomment>
        <translation>est en UTF-16&#xa0;; enregistrez-le en UTF-8</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <extracomment>cube_file</extracomment>
        <translation>ligne {}&#xa0;: {}</translation>
    </message>
    <message>
        <source>is not a DCP camera profile</source>
        <extracomment>dcp</extracomment>
        <translation>n’est pas un profil d’appareil DCP</translation>
    </message>
    <message>
        <source>is {}x{}, but a Hald LUT&apos;s sides are the cube of a number, such as 512x512</source>
        <extracomment>lut</extracomment>
        <translation>mesure {}x{}, mais les côtés d’une LUT Hald sont le cube d’un nombre, comme 512x512</translation>
    </message>
    <message>
        <source>a Hald LUT must be RGB or grey, with 8 or 16 bits</source>
        <extracomment>lut</extracomment>
        <translation>une LUT Hald doit être en RVB ou en gris, sur 8 ou 16 bits</translation>
    </message>
    <message>
        <source>CPU ({}, 1 thread)</source>
        <extracomment>cpu_backend</extracomment>
        <translation>CPU ({}, 1 thread)</translation>
    </message>
    <message>
        <source>CPU ({}, {} threads)</source>
        <extracomment>cpu_backend</extracomment>
        <translation>CPU ({}, {} threads)</translation>
    </message>
    <message>
        <source>it is not available</source>
        <extracomment>discovery</extracomment>
        <translation>il n’est pas disponible</translation>
    </message>
    <message>
        <source>its driver has no compiler</source>
        <extracomment>discovery</extracomment>
        <translation>son pilote n’a pas de compilateur</translation>
    </message>
    <message>
        <source>it lacks OpenCL C 1.2</source>
        <extracomment>discovery</extracomment>
        <translation>il ne prend pas en charge OpenCL C 1.2</translation>
    </message>
    <message>
        <source>its work-groups are too small</source>
        <extracomment>discovery</extracomment>
        <translation>ses groupes de travail sont trop petits</translation>
    </message>
    <message>
        <source>it has too little local memory</source>
        <extracomment>discovery</extracomment>
        <translation>il a trop peu de mémoire locale</translation>
    </message>
    <message>
        <source>it is big-endian</source>
        <extracomment>discovery</extracomment>
        <translation>il est gros-boutiste</translation>
    </message>
    <message>
        <source>its driver does not describe it ({} gave {})</source>
        <extracomment>discovery</extracomment>
        <translation>son pilote ne le décrit pas ({} a renvoyé {})</translation>
    </message>
    <message>
        <source>an error of the driver&apos;s own, number {}</source>
        <extracomment>errors</extracomment>
        <translation>une erreur propre au pilote, numéro {}</translation>
    </message>
    <message>
        <source>the device is no longer listed</source>
        <extracomment>opencl_backend</extracomment>
        <translation>le périphérique ne figure plus dans la liste</translation>
    </message>
    <message>
        <source>Own primaries</source>
        <extracomment>coded_color</extracomment>
        <translation>Primaires propres</translation>
    </message>
    <message>
        <source>{}, gamma {:.2g}</source>
        <extracomment>coded_color</extracomment>
        <translation>{}, gamma {:.2g}</translation>
    </message>
    <message>
        <source>That spot is grey. Start on a colour.</source>
        <extracomment>hue_bands</extracomment>
        <translation>Cet endroit est gris. Partez d’une couleur.</translation>
    </message>
    <message>
        <source>is neither an ICC file nor one of {}</source>
        <extracomment>output_space</extracomment>
        <translation>n’est ni un fichier ICC ni l’un des espaces {}</translation>
    </message>
    <message>
        <source>is not an ICC profile</source>
        <extracomment>output_space</extracomment>
        <translation>n’est pas un profil ICC</translation>
    </message>
    <message>
        <source>is not an RGB profile, and only RGB pictures can be made</source>
        <extracomment>output_space</extracomment>
        <translation>n’est pas un profil RVB, or seules des images RVB peuvent être produites</translation>
    </message>
    <message>
        <source>is a damaged profile, or one for input only</source>
        <extracomment>output_space</extracomment>
        <translation>est un profil endommagé, ou réservé à l’entrée</translation>
    </message>
    <message>
        <source>{} s left</source>
        <extracomment>pace</extracomment>
        <translation>encore {} s</translation>
    </message>
    <message>
        <source>{} min left</source>
        <extracomment>pace</extracomment>
        <translation>encore {} min</translation>
    </message>
    <message>
        <source>{:.1f} h left</source>
        <extracomment>pace</extracomment>
        <translation>encore {:.1f} h</translation>
    </message>
    <message>
        <source>a snapshot needs a name</source>
        <extracomment>document</extracomment>
        <translation>un instantané doit avoir un nom</translation>
    </message>
    <message>
        <source>the name {} is taken</source>
        <extracomment>document</extracomment>
        <translation>le nom {} est déjà pris</translation>
    </message>
    <message>
        <source>{} can be used only once</source>
        <extracomment>document</extracomment>
        <translation>{} ne peut servir qu’une fois</translation>
    </message>
    <message>
        <source>{} is not a duplicate, so it cannot be removed</source>
        <extracomment>document</extracomment>
        <translation>{} n’est pas une copie&#xa0;: impossible de le supprimer</translation>
    </message>
    <message>
        <source>{} is not a duplicate, so it cannot be renamed</source>
        <extracomment>document</extracomment>
        <translation>{} n’est pas une copie&#xa0;: impossible de le renommer</translation>
    </message>
    <message>
        <source>a name cannot be empty, or have an equals sign</source>
        <extracomment>document</extracomment>
        <translation>un nom ne peut pas être vide ni contenir de signe égal</translation>
    </message>
    <message>
        <source>the history has no step {}</source>
        <extracomment>document</extracomment>
        <translation>l’historique n’a pas d’étape {}</translation>
    </message>
    <message>
        <source>the history has no snapshot {}</source>
        <extracomment>document</extracomment>
        <translation>l’historique n’a pas d’instantané {}</translation>
    </message>
    <message>
        <source>{} does not apply to this photo</source>
        <extracomment>document</extracomment>
        <translation>{} ne s’applique pas à cette photo</translation>
    </message>
    <message>
        <source>this version does not know {}: it is kept, but has no effect</source>
        <extracomment>edit</extracomment>
        <translation>cette version ne connaît pas {}&#xa0;: il est conservé, mais sans effet</translation>
    </message>
    <message>
        <source>{} was set by a later version, and may look different</source>
        <extracomment>edit</extracomment>
        <translation>{} a été réglé par une version plus récente, et son rendu peut différer</translation>
    </message>
    <message>
        <source>{} is kept, but has no effect: {}</source>
        <extracomment>edit</extracomment>
        <translation>{} est conservé, mais sans effet&#xa0;: {}</translation>
    </message>
    <message>
        <source>{}.offsets must be an object, in braces</source>
        <extracomment>edit_file</extracomment>
        <translation>{}.offsets doit être un objet, entre accolades</translation>
    </message>
    <message>
        <source>{}.offsets.{}: only a slider can be moved, and only by a number</source>
        <extracomment>edit_file</extracomment>
        <translation>{}.offsets.{}&#xa0;: seul un curseur peut être décalé, et seulement d’un nombre</translation>
    </message>
    <message>
        <source>not carried over: {}</source>
        <extracomment>edit_file</extracomment>
        <translation>non repris&#xa0;: {}</translation>
    </message>
    <message>
        <source>{} cannot be named {}: a copy of {} has that name</source>
        <extracomment>edit_file</extracomment>
        <translation>{} ne peut pas s’appeler {}&#xa0;: une copie de {} porte ce nom</translation>
    </message>
    <message>
        <source>has a step without an id of its own</source>
        <extracomment>history</extracomment>
        <translation>a une étape sans id propre</translation>
    </message>
    <message>
        <source>lacks the step {}, which {} follows</source>
        <extracomment>history</extracomment>
        <translation>ne contient pas l’étape {}, qui précède {}</translation>
    </message>
    <message>
        <source>{} on</source>
        <extracomment>names</extracomment>
        <translation>{}&#xa0;: activé</translation>
    </message>
    <message>
        <source>{} off</source>
        <extracomment>names</extracomment>
        <translation>{}&#xa0;: désactivé</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>names</extracomment>
        <translation>aucun</translation>
    </message>
    <message>
        <source>{}, Delete</source>
        <extracomment>names</extracomment>
        <translation>{}, Supprimer</translation>
    </message>
    <message>
        <source>Reset all</source>
        <extracomment>names</extracomment>
        <translation>Tout réinitialiser</translation>
    </message>
    <message>
        <source>Reset {}</source>
        <extracomment>names</extracomment>
        <translation>Réinitialiser {}</translation>
    </message>
    <message>
        <source>Add {}</source>
        <extracomment>names</extracomment>
        <translation>Ajouter {}</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <extracomment>names</extracomment>
        <translation>Supprimer {}</translation>
    </message>
    <message>
        <source>Rename to {}</source>
        <extracomment>names</extracomment>
        <translation>Renommer en {}</translation>
    </message>
    <message>
        <source>Apply settings</source>
        <extracomment>names</extracomment>
        <translation>Appliquer les réglages</translation>
    </message>
    <message>
        <source>Preset: {}</source>
        <extracomment>names</extracomment>
        <translation>Préréglage&#xa0;: {}</translation>
    </message>
    <message>
        <source>Changed outside Calotype</source>
        <extracomment>names</extracomment>
        <translation>Modifié hors de Calotype</translation>
    </message>
    <message>
        <source>Auto</source>
        <extracomment>names</extracomment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>names</extracomment>
        <translation>Modification</translation>
    </message>
    <message>
        <source>there is no preset &quot;{}&quot;; the presets are {}</source>
        <extracomment>preset_library</extracomment>
        <translation>il n’y a pas de préréglage «&#xa0;{}&#xa0;»&#xa0;; les préréglages sont {}</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <extracomment>preset_library</extracomment>
        <translation>un préréglage doit avoir un nom</translation>
    </message>
    <message>
        <source>that name is too long for a preset</source>
        <extracomment>preset_library</extracomment>
        <translation>ce nom est trop long pour un préréglage</translation>
    </message>
    <message>
        <source>a preset&apos;s name is that of its file, so it cannot start with a dot or hold a slash</source>
        <extracomment>preset_library</extracomment>
        <translation>le nom d’un préréglage est celui de son fichier&#xa0;: il ne peut ni commencer par un point ni contenir de barre oblique</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is the name of a built-in preset</source>
        <extracomment>preset_library</extracomment>
        <translation>«&#xa0;{}&#xa0;» est le nom d’un préréglage intégré</translation>
    </message>
    <message>
        <source>was not saved, since it could not be used: {}</source>
        <extracomment>preset_library</extracomment>
        <translation>n’a pas été enregistré, car il serait inutilisable&#xa0;: {}</translation>
    </message>
    <message>
        <source>cannot be read, so it is not replaced; choose another name</source>
        <extracomment>preset_library</extracomment>
        <translation>est illisible, et n’est donc pas remplacé&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>there is a preset &quot;{}&quot; already</source>
        <extracomment>preset_library</extracomment>
        <translation>il existe déjà un préréglage «&#xa0;{}&#xa0;»</translation>
    </message>
    <message>
        <source>{}.{}= needs a slider and a number, as in exposure.ev+=0.3</source>
        <extracomment>setting</extracomment>
        <translation>{}.{}= demande un curseur et un nombre, comme dans exposure.ev+=0.3</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not MODULE.KEY=VALUE, such as exposure.ev=0.7</source>
        <extracomment>setting</extracomment>
        <translation>«&#xa0;{}&#xa0;» n’est pas de la forme MODULE.KEY=VALUE, comme exposure.ev=0.7</translation>
    </message>
    <message>
        <source>{}.enabled takes true or false, not &quot;{}&quot;</source>
        <extracomment>setting</extracomment>
        <translation>{}.enabled attend true ou false, et non «&#xa0;{}&#xa0;»</translation>
    </message>
    <message>
        <source>would be larger than the limit of {} MB</source>
        <extracomment>sidecar</extracomment>
        <translation>dépasserait la limite de {} Mo</translation>
    </message>
    <message>
        <source>its edit is kept in {}</source>
        <extracomment>sidecar</extracomment>
        <translation>sa retouche est conservée dans {}</translation>
    </message>
    <message>
        <source>another program has locked its folder</source>
        <extracomment>sidecar</extracomment>
        <translation>un autre programme a verrouillé son dossier</translation>
    </message>
    <message>
        <source>the edit could not be saved: {}; and {}</source>
        <extracomment>sidecar</extracomment>
        <translation>la retouche n’a pas pu être enregistrée&#xa0;: {}&#xa0;; et {}</translation>
    </message>
    <message>
        <source>{}; the edit is kept in {}</source>
        <extracomment>sidecar</extracomment>
        <translation>{}&#xa0;; la retouche est conservée dans {}</translation>
    </message>
    <message>
        <source>{} must be an object, in braces</source>
        <extracomment>stored_file</extracomment>
        <translation>{} doit être un objet, entre accolades</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be text, in quotes</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; doit être du texte, entre guillemets</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be true or false</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; doit valoir true ou false</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be a whole number from 1 on, without quotes</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; doit être un entier à partir de 1, sans guillemets</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be a list, in brackets</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; doit être une liste, entre crochets</translation>
    </message>
    <message>
        <source>each module</source>
        <extracomment>stored_file</extracomment>
        <translation>chaque module</translation>
    </message>
    <message>
        <source>each module needs an &quot;id&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>chaque module doit avoir un &quot;id&quot;</translation>
    </message>
    <message>
        <source>lists {} twice; give the second another &quot;name&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>contient deux fois {}&#xa0;; donnez au second un autre &quot;name&quot;</translation>
    </message>
    <message>
        <source>each step</source>
        <extracomment>stored_file</extracomment>
        <translation>chaque étape</translation>
    </message>
    <message>
        <source>each snapshot</source>
        <extracomment>stored_file</extracomment>
        <translation>chaque instantané</translation>
    </message>
    <message>
        <source>each snapshot needs an &quot;id&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>chaque instantané doit avoir un &quot;id&quot;</translation>
    </message>
    <message>
        <source>has a history without steps</source>
        <extracomment>stored_file</extracomment>
        <translation>a un historique sans étapes</translation>
    </message>
    <message>
        <source>lacks its current step, {}</source>
        <extracomment>stored_file</extracomment>
        <translation>ne contient pas son étape actuelle, {}</translation>
    </message>
    <message>
        <source>is empty</source>
        <extracomment>stored_file</extracomment>
        <translation>est vide</translation>
    </message>
    <message>
        <source>the whole file</source>
        <extracomment>stored_file</extracomment>
        <translation>le fichier entier</translation>
    </message>
    <message>
        <source>has format {}, and needs a later release of Calotype</source>
        <extracomment>stored_file</extracomment>
        <translation>est au format {}, et demande une version plus récente de Calotype</translation>
    </message>
    <message>
        <source>is not an edit: it has no list of &quot;modules&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>n’est pas une retouche&#xa0;: il n’a pas de liste &quot;modules&quot;</translation>
    </message>
    <message>
        <source>there is no module &quot;{}&quot;; the modules are {}</source>
        <extracomment>validation</extracomment>
        <translation>il n’y a pas de module «&#xa0;{}&#xa0;»&#xa0;; les modules sont {}</translation>
    </message>
    <message>
        <source>{} has no parameter &quot;{}&quot;, nor any other</source>
        <extracomment>validation</extracomment>
        <translation>{} n’a pas de paramètre «&#xa0;{}&#xa0;», ni aucun autre</translation>
    </message>
    <message>
        <source>{} has no parameter &quot;{}&quot;; it has {}</source>
        <extracomment>validation</extracomment>
        <translation>{} n’a pas de paramètre «&#xa0;{}&#xa0;»&#xa0;; il a {}</translation>
    </message>
    <message>
        <source>{} cannot be named {}, which is another module</source>
        <extracomment>validation</extracomment>
        <translation>{} ne peut pas s’appeler {}, qui est un autre module</translation>
    </message>
    <message>
        <source>{} can be used only once, so it takes no other name</source>
        <extracomment>validation</extracomment>
        <translation>{} ne peut servir qu’une fois, et ne prend donc pas d’autre nom</translation>
    </message>
    <message>
        <source>{} cannot be switched off</source>
        <extracomment>validation</extracomment>
        <translation>{} ne peut pas être désactivé</translation>
    </message>
    <message>
        <source>{}.{} takes {}, not {}</source>
        <extracomment>validation</extracomment>
        <translation>{}.{} attend {}, et non {}</translation>
    </message>
    <message>
        <source>{}.mask must be an object, in braces</source>
        <extracomment>validation</extracomment>
        <translation>{}.mask doit être un objet, entre accolades</translation>
    </message>
    <message>
        <source>{} works on the whole picture, and takes no mask</source>
        <extracomment>validation</extracomment>
        <translation>{} agit sur toute l’image, et n’accepte pas de masque</translation>
    </message>
    <message>
        <source>{} has the field &quot;{}&quot;; the fields are id, name, enabled, version, params, offsets, mask</source>
        <extracomment>validation</extracomment>
        <translation>{} a le champ &quot;{}&quot;&#xa0;; les champs sont id, name, enabled, version, params, offsets, mask</translation>
    </message>
    <message>
        <source>version {} of {} needs a later release; this one has version {}</source>
        <extracomment>validation</extracomment>
        <translation>la version {} de {} demande un Calotype plus récent&#xa0;; celui-ci a la version {}</translation>
    </message>
    <message>
        <source>is nested more than {} levels deep</source>
        <extracomment>value_json</extracomment>
        <translation>a plus de {} niveaux d’imbrication</translation>
    </message>
    <message>
        <source>gives {} twice in one object; keep one of them</source>
        <extracomment>value_json</extracomment>
        <translation>contient deux fois {} dans un même objet&#xa0;; n’en gardez qu’un</translation>
    </message>
    <message>
        <source>is not valid JSON: {}</source>
        <extracomment>value_json</extracomment>
        <translation>n’est pas du JSON valide&#xa0;: {}</translation>
    </message>
    <message>
        <source>must be an object, in braces</source>
        <extracomment>value_json</extracomment>
        <translation>doit être un objet, entre accolades</translation>
    </message>
    <message>
        <source>the quality is from 1 to 100, not {}</source>
        <extracomment>export</extracomment>
        <translation>la qualité va de 1 à 100, et ne peut pas valoir {}</translation>
    </message>
    <message>
        <source>the size must be at least 1x1</source>
        <extracomment>export</extracomment>
        <translation>la taille doit être d’au moins 1x1</translation>
    </message>
    <message>
        <source>the ppi is from 1 to {}, not {}</source>
        <extracomment>export</extracomment>
        <translation>la résolution va de 1 à {} ppp, et ne peut pas valoir {}</translation>
    </message>
    <message>
        <source>a print needs a width and a height</source>
        <extracomment>export</extracomment>
        <translation>un tirage doit avoir une largeur et une hauteur</translation>
    </message>
    <message>
        <source>is the original, which is never overwritten</source>
        <extracomment>export</extracomment>
        <translation>est l’original, qui n’est jamais écrasé</translation>
    </message>
    <message>
        <source>already exists</source>
        <extracomment>export</extracomment>
        <translation>existe déjà</translation>
    </message>
    <message>
        <source>its folder cannot be made: {}</source>
        <extracomment>export</extracomment>
        <translation>son dossier ne peut pas être créé&#xa0;: {}</translation>
    </message>
    <message>
        <source>is an input, and an input is never overwritten</source>
        <extracomment>export</extracomment>
        <translation>est un fichier d’entrée, et un fichier d’entrée n’est jamais écrasé</translation>
    </message>
    <message>
        <source>{} cannot hold the picture&apos;s transparency, so it was left out.</source>
        <extracomment>export</extracomment>
        <translation>{} ne peut pas contenir la transparence de l’image, qui a donc été omise.</translation>
    </message>
    <message>
        <source>has the unknown setting &quot;{}&quot;</source>
        <extracomment>export_presets</extracomment>
        <translation>contient le réglage inconnu &quot;{}&quot;</translation>
    </message>
    <message>
        <source>&quot;{}&quot; cannot be {}</source>
        <extracomment>export_presets</extracomment>
        <translation>&quot;{}&quot; ne peut pas valoir {}</translation>
    </message>
    <message>
        <source>there is no export preset &quot;{}&quot;; the presets are {}</source>
        <extracomment>export_presets</extracomment>
        <translation>il n’y a pas de préréglage d’export «&#xa0;{}&#xa0;»&#xa0;; les préréglages sont {}</translation>
    </message>
    <message>
        <source>the print would have {:.0f}x{:.0f} pixels, and the limits are {} a side and {} MP; lower its ppi</source>
        <extracomment>print</extracomment>
        <translation>le tirage ferait {:.0f}x{:.0f} pixels, et les limites sont de {} par côté et de {} Mpx&#xa0;; réduisez sa résolution</translation>
    </message>
    <message>
        <source>a watermark&apos;s size is from 1 to {}, and its opacity from 1 to 100</source>
        <extracomment>watermark</extracomment>
        <translation>la taille d’un filigrane va de 1 à {}, et son opacité de 1 à 100</translation>
    </message>
    <message>
        <source>is XMP without settings from Lightroom, Camera Raw, darktable or digiKam</source>
        <extracomment>foreign_edit</extracomment>
        <translation>est un XMP sans réglages de Lightroom, Camera Raw, darktable ou digiKam</translation>
    </message>
    <message>
        <source>its edit needs {}</source>
        <extracomment>context</extracomment>
        <translation>sa retouche a besoin de {}</translation>
    </message>
    <message>
        <source>is a raw that is damaged, cut off, or of a kind that cannot be read. {}</source>
        <extracomment>decode</extracomment>
        <translation>est un RAW endommagé, tronqué ou d’un type illisible. {}</translation>
    </message>
    <message>
        <source>is raw YUV, so its format and size must be given</source>
        <extracomment>decode</extracomment>
        <translation>est du YUV brut&#xa0;: il faut indiquer son format et sa taille</translation>
    </message>
    <message>
        <source>is not a raw, JPEG, PNG, TIFF or PFM file, nor WebP, AVIF, HEIF, JPEG XL or OpenEXR</source>
        <extracomment>decode</extracomment>
        <translation>n’est pas un fichier RAW, JPEG, PNG, TIFF ou PFM, ni WebP, AVIF, HEIF, JPEG XL ou OpenEXR</translation>
    </message>
    <message>
        <source>needs more memory than there is</source>
        <extracomment>decode</extracomment>
        <translation>demande plus de mémoire qu’il n’y en a</translation>
    </message>
    <message>
        <source>holds no JPEG</source>
        <extracomment>decode</extracomment>
        <translation>ne contient pas de JPEG</translation>
    </message>
    <message>
        <source>Embedded JPEG</source>
        <extracomment>decode</extracomment>
        <translation>JPEG intégré</translation>
    </message>
    <message>
        <source>This is the JPEG that the camera put in the raw, and not its sensor data.</source>
        <extracomment>decode</extracomment>
        <translation>Il s’agit du JPEG que l’appareil a placé dans le RAW, et non des données du capteur.</translation>
    </message>
    <message>
        <source>only RGB pictures of at least one pixel can be written</source>
        <extracomment>encode</extracomment>
        <translation>seules des images RVB d’au moins un pixel peuvent être écrites</translation>
    </message>
    <message>
        <source>the quality is {}, and must be from 1 to 100</source>
        <extracomment>encode</extracomment>
        <translation>la qualité vaut {}, et doit aller de 1 à 100</translation>
    </message>
    <message>
        <source>the alpha channel does not suit the picture or its format</source>
        <extracomment>encode</extracomment>
        <translation>le canal alpha ne convient pas à l’image ou à son format</translation>
    </message>
    <message>
        <source>{}: the name must end in one of {}</source>
        <extracomment>encode</extracomment>
        <translation>{}&#xa0;: le nom doit se terminer par l’une des extensions {}</translation>
    </message>
    <message>
        <source>{}: {} cannot be written with a depth of {}, only with {}</source>
        <extracomment>encode</extracomment>
        <translation>{}&#xa0;: {} ne peut pas être écrit avec une profondeur de {}, seulement de {}</translation>
    </message>
    <message>
        <source>{}: {} cannot hold an ICC profile; name a colour space</source>
        <extracomment>encode</extracomment>
        <translation>{}&#xa0;: {} ne peut pas contenir de profil ICC&#xa0;; indiquez un espace couleur</translation>
    </message>
    <message>
        <source>{} is too large for this format, and was left out.</source>
        <extracomment>export_metadata</extracomment>
        <translation>{}&#xa0;: trop volumineux pour ce format, donc omis.</translation>
    </message>
    <message>
        <source>Some metadata could not be carried over: {}</source>
        <extracomment>export_metadata</extracomment>
        <translation>Certaines métadonnées n’ont pas pu être reprises&#xa0;: {}</translation>
    </message>
    <message>
        <source>its XMP sidecar breaks the rules of XMP</source>
        <extracomment>source_metadata</extracomment>
        <translation>son fichier annexe XMP enfreint les règles du XMP</translation>
    </message>
    <message>
        <source>The file&apos;s own lens correction cannot be used.</source>
        <extracomment>dng_extras</extracomment>
        <translation>La correction de l’objectif contenue dans le fichier est inutilisable.</translation>
    </message>
    <message>
        <source>The file&apos;s colour profile is damaged, so colours may be a little off.</source>
        <extracomment>dng_extras</extracomment>
        <translation>Le profil de couleur du fichier est endommagé&#xa0;: les couleurs peuvent être un peu faussées.</translation>
    </message>
    <message>
        <source>The file&apos;s gain map cannot be used, so the corners may be dark or tinted.</source>
        <extracomment>dng_extras</extracomment>
        <translation>La carte de gain du fichier est inutilisable&#xa0;: les coins peuvent être sombres ou teintés.</translation>
    </message>
    <message>
        <source>the gain map is damaged, or of a rare shape</source>
        <extracomment>dng_gain_map</extracomment>
        <translation>la carte de gain est endommagée, ou d’une forme rare</translation>
    </message>
    <message>
        <source>the lens correction is damaged, or of a rare shape</source>
        <extracomment>dng_lens</extracomment>
        <translation>la correction de l’objectif est endommagée, ou d’une forme rare</translation>
    </message>
    <message>
        <source>an opcode is cut off</source>
        <extracomment>dng_opcodes</extracomment>
        <translation>un opcode est tronqué</translation>
    </message>
    <message>
        <source>one of its colour matrices makes no sense</source>
        <extracomment>dng_profile</extracomment>
        <translation>l’une de ses matrices de couleur est incohérente</translation>
    </message>
    <message>
        <source>one of its colour tables makes no sense</source>
        <extracomment>dng_profile</extracomment>
        <translation>l’une de ses tables de couleur est incohérente</translation>
    </message>
    <message>
        <source>it has no colour matrix</source>
        <extracomment>dng_profile</extracomment>
        <translation>il n’a pas de matrice de couleur</translation>
    </message>
    <message>
        <source>This camera&apos;s colours are not known, so those of a typical camera are used. {}.</source>
        <extracomment>raw_color</extracomment>
        <translation>Les couleurs de cet appareil sont inconnues&#xa0;: celles d’un appareil courant sont utilisées. {}.</translation>
    </message>
    <message>
        <source>The file has no white balance, so daylight is used.</source>
        <extracomment>raw_color</extracomment>
        <translation>Le fichier n’a pas de balance des blancs&#xa0;: la lumière du jour est utilisée.</translation>
    </message>
    <message>
        <source>is a floating-point DNG, which LibRaw {} cannot read</source>
        <extracomment>raw_file</extracomment>
        <translation>est un DNG en virgule flottante, que LibRaw {} ne peut pas lire</translation>
    </message>
    <message>
        <source>its sensor data cannot be decoded</source>
        <extracomment>raw_file</extracomment>
        <translation>ses données de capteur ne peuvent pas être décodées</translation>
    </message>
    <message>
        <source>is a kind of raw that LibRaw {} cannot read. {}</source>
        <extracomment>raw_file</extracomment>
        <translation>est un type de RAW que LibRaw {} ne peut pas lire. {}</translation>
    </message>
    <message>
        <source>its white level is not above its black level</source>
        <extracomment>raw_reader</extracomment>
        <translation>son niveau de blanc ne dépasse pas son niveau de noir</translation>
    </message>
    <message>
        <source>Raw (linear)</source>
        <extracomment>raw_reader</extracomment>
        <translation>RAW (linéaire)</translation>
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
        <translation>RAW (monochrome)</translation>
    </message>
    <message>
        <source>Raw (interpolated)</source>
        <extracomment>raw_reader</extracomment>
        <translation>RAW (interpolé)</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>raw_reader</extracomment>
        <translation>Appareil</translation>
    </message>
    <message>
        <source>Some of the sensor data is damaged, so parts of the picture may be wrong.</source>
        <extracomment>raw_reader</extracomment>
        <translation>Une partie des données du capteur est endommagée&#xa0;: l’image peut être fausse par endroits.</translation>
    </message>
    <message>
        <source>For a very recent camera, convert the file to DNG</source>
        <extracomment>recent_cameras</extracomment>
        <translation>Pour un appareil très récent, convertissez le fichier en DNG</translation>
    </message>
    <message>
        <source>For a recent camera, use the portable archive, or build with ./run --current-libraries</source>
        <extracomment>recent_cameras</extracomment>
        <translation>Pour un appareil récent, utilisez l’archive portable, ou compilez avec ./run --current-libraries</translation>
    </message>
    <message>
        <source>is cut off: the file ends before its tags do</source>
        <extracomment>tiff_directory</extracomment>
        <translation>est tronqué&#xa0;: le fichier s’arrête avant la fin de ses balises</translation>
    </message>
    <message>
        <source>one of its tags is far too long</source>
        <extracomment>tiff_directory</extracomment>
        <translation>l’une de ses balises est beaucoup trop longue</translation>
    </message>
    <message>
        <source>is too large: the limit for AVIF is {} megapixels and {} pixels a side</source>
        <extracomment>avif_reader</extracomment>
        <translation>est trop grand&#xa0;: la limite pour l’AVIF est de {} mégapixels et de {} pixels par côté</translation>
    </message>
    <message>
        <source>CMYK, without a profile</source>
        <extracomment>developed_photo</extracomment>
        <translation>CMJN, sans profil</translation>
    </message>
    <message>
        <source>The picture is CMYK with no usable colour profile, so its colours are a guess.</source>
        <extracomment>developed_photo</extracomment>
        <translation>L’image est en CMJN sans profil de couleur utilisable&#xa0;: ses couleurs sont approximatives.</translation>
    </message>
    <message>
        <source>The embedded colour profile cannot be used, so {} is assumed.</source>
        <extracomment>developed_photo</extracomment>
        <translation>Le profil de couleur intégré est inutilisable&#xa0;: {} est utilisé par défaut.</translation>
    </message>
    <message>
        <source>The picture&apos;s extra channels are ignored.</source>
        <extracomment>developed_photo</extracomment>
        <translation>Les canaux supplémentaires de l’image sont ignorés.</translation>
    </message>
    <message>
        <source>is a kind of OpenEXR that cannot be read: it has no R, G, B or Y channel</source>
        <extracomment>exr_reader</extracomment>
        <translation>est un type d’OpenEXR illisible&#xa0;: il n’a pas de canal R, G, B ou Y</translation>
    </message>
    <message>
        <source>is damaged or cut off: {}</source>
        <extracomment>exr_reader</extracomment>
        <translation>est endommagé ou tronqué&#xa0;: {}</translation>
    </message>
    <message>
        <source>is a kind of HEIF that cannot be read: {}</source>
        <extracomment>heif_reader</extracomment>
        <translation>est un type de HEIF illisible&#xa0;: {}</translation>
    </message>
    <message>
        <source>it has {} channels</source>
        <extracomment>jpeg_reader</extracomment>
        <translation>il a {} canaux</translation>
    </message>
    <message>
        <source>is a kind of JPEG that cannot be read: {}</source>
        <extracomment>jpeg_reader</extracomment>
        <translation>est un type de JPEG illisible&#xa0;: {}</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <extracomment>jxl_reader</extracomment>
        <translation>il n’a pas de pixels</translation>
    </message>
    <message>
        <source>is damaged or cut off: its pixels cannot be decoded</source>
        <extracomment>jxl_reader</extracomment>
        <translation>est endommagé ou tronqué&#xa0;: ses pixels ne peuvent pas être décodés</translation>
    </message>
    <message>
        <source>it cannot be decoded</source>
        <extracomment>jxl_reader</extracomment>
        <translation>il ne peut pas être décodé</translation>
    </message>
    <message>
        <source>has more metadata than the limit of {} MB</source>
        <extracomment>jxl_reader</extracomment>
        <translation>a des métadonnées qui dépassent la limite de {} Mo</translation>
    </message>
    <message>
        <source>its header is not that of a PFM file</source>
        <extracomment>pfm_reader</extracomment>
        <translation>son en-tête n’est pas celui d’un fichier PFM</translation>
    </message>
    <message>
        <source>is too large: {} x {} pixels, and the limit is {} megapixels and {} a side</source>
        <extracomment>readers</extracomment>
        <translation>est trop grand&#xa0;: {} x {} pixels, et la limite est de {} mégapixels et de {} par côté</translation>
    </message>
    <message>
        <source>is cut off or damaged: it promises {} x {} pixels, far more than its {} bytes can hold</source>
        <extracomment>readers</extracomment>
        <translation>est tronqué ou endommagé&#xa0;: il annonce {} x {} pixels, bien plus que ses {} octets ne peuvent en contenir</translation>
    </message>
    <message>
        <source>is cut off: the file ends before the picture does</source>
        <extracomment>readers</extracomment>
        <translation>est tronqué&#xa0;: le fichier s’arrête avant la fin de l’image</translation>
    </message>
    <message>
        <source>is damaged: {}</source>
        <extracomment>readers</extracomment>
        <translation>est endommagé&#xa0;: {}</translation>
    </message>
    <message>
        <source>is a kind of TIFF that cannot be read: {}</source>
        <extracomment>tiff_reader</extracomment>
        <translation>est un type de TIFF illisible&#xa0;: {}</translation>
    </message>
    <message>
        <source>its {}-bit samples are not unsigned, or floats of 16, 32 or 64 bits</source>
        <extracomment>tiff_reader</extracomment>
        <translation>ses échantillons de {} bits ne sont ni des entiers non signés, ni des flottants de 16, 32 ou 64 bits</translation>
    </message>
    <message>
        <source>its colours are not grey, RGB or CMYK</source>
        <extracomment>tiff_reader</extracomment>
        <translation>ses couleurs ne sont ni en gris, ni en RVB, ni en CMJN</translation>
    </message>
    <message>
        <source>it has no palette</source>
        <extracomment>tiff_reader</extracomment>
        <translation>il n’a pas de palette</translation>
    </message>
    <message>
        <source>its compression, number {}, is unknown</source>
        <extracomment>tiff_reader</extracomment>
        <translation>sa compression, numéro {}, est inconnue</translation>
    </message>
    <message>
        <source>its header is not that of a WebP file</source>
        <extracomment>webp_reader</extracomment>
        <translation>son en-tête n’est pas celui d’un fichier WebP</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <extracomment>webp_reader</extracomment>
        <translation>ses pixels ne peuvent pas être décodés</translation>
    </message>
    <message>
        <source>cannot be written: {}</source>
        <extracomment>jpeg_writer</extracomment>
        <translation>ne peut pas être écrit&#xa0;: {}</translation>
    </message>
    <message>
        <source>cannot be written: the profile is too large for a JPEG</source>
        <extracomment>jpeg_writer</extracomment>
        <translation>ne peut pas être écrit&#xa0;: le profil est trop volumineux pour un JPEG</translation>
    </message>
    <message>
        <source>the JPEG XL encoder failed</source>
        <extracomment>jxl_writer</extracomment>
        <translation>l’encodeur JPEG XL a échoué</translation>
    </message>
    <message>
        <source>cannot be written: a TIFF holds at most 4 GB</source>
        <extracomment>tiff_writer</extracomment>
        <translation>ne peut pas être écrit&#xa0;: un TIFF contient au plus 4 Go</translation>
    </message>
    <message>
        <source>libwebp is of another version</source>
        <extracomment>webp_writer</extracomment>
        <translation>libwebp est d’une autre version</translation>
    </message>
    <message>
        <source>it is too large for WebP at this quality</source>
        <extracomment>webp_writer</extracomment>
        <translation>il est trop grand pour le WebP à cette qualité</translation>
    </message>
    <message>
        <source>a {} has at most {} pixels a side</source>
        <extracomment>writers</extracomment>
        <translation>un {} a au plus {} pixels par côté</translation>
    </message>
    <message>
        <source>its &quot;pixels_hash&quot; is not 16 hexadecimal digits</source>
        <extracomment>baseline_pixels</extracomment>
        <translation>son &quot;pixels_hash&quot; n’est pas formé de 16 chiffres hexadécimaux</translation>
    </message>
    <message>
        <source>{} has been changed</source>
        <extracomment>baseline_pixels</extracomment>
        <translation>{} a été modifié</translation>
    </message>
    <message>
        <source>the baseline is {}x{}, and the picture is now {}x{}</source>
        <extracomment>baseline_pixels</extracomment>
        <translation>l’étalon mesure {}x{}, et l’image mesure maintenant {}x{}</translation>
    </message>
    <message>
        <source>the order</source>
        <extracomment>baseline_record</extracomment>
        <translation>l’ordre</translation>
    </message>
    <message>
        <source>is the baseline of another photo than {}</source>
        <extracomment>baseline_record</extracomment>
        <translation>est l’étalon d’une autre photo que {}</translation>
    </message>
    <message>
        <source>was saved with another edit: {} differs; use the same edit, or save a new baseline</source>
        <extracomment>baseline_record</extracomment>
        <translation>a été enregistré avec une autre retouche&#xa0;: {} diffère&#xa0;; utilisez la même retouche, ou enregistrez un nouvel étalon</translation>
    </message>
    <message>
        <source>was saved with another --{}; use the same, or save a new baseline</source>
        <extracomment>baseline_record</extracomment>
        <translation>a été enregistré avec un autre --{}&#xa0;; utilisez le même, ou enregistrez un nouvel étalon</translation>
    </message>
    <message>
        <source>there is no such baseline; --save-baseline makes one</source>
        <extracomment>baseline_record</extracomment>
        <translation>cet étalon n’existe pas&#xa0;; --save-baseline en crée un</translation>
    </message>
    <message>
        <source>is a baseline of format {}, and this version reads only format {}</source>
        <extracomment>baseline_record</extracomment>
        <translation>est un étalon au format {}, et cette version ne lit que le format {}</translation>
    </message>
    <message>
        <source>is a damaged baseline: {}</source>
        <extracomment>baseline_record</extracomment>
        <translation>est un étalon endommagé&#xa0;: {}</translation>
    </message>
    <message>
        <source>its device is &quot;{}&quot;, and neither cpu nor opencl</source>
        <extracomment>baseline_record</extracomment>
        <translation>son périphérique est «&#xa0;{}&#xa0;», et non cpu ou opencl</translation>
    </message>
    <message>
        <source>a &quot;{}&quot; is not a number from 0 on</source>
        <extracomment>baseline_record</extracomment>
        <translation>un &quot;{}&quot; n’est pas un nombre positif ou nul</translation>
    </message>
    <message>
        <source>it lists no {}</source>
        <extracomment>baseline_times</extracomment>
        <translation>sa liste {} est vide ou absente</translation>
    </message>
    <message>
        <source>the CPU did the work of the OpenCL device</source>
        <extracomment>comparison</extracomment>
        <translation>le CPU a fait le travail du périphérique OpenCL</translation>
    </message>
    <message>
        <source>the two pictures differ in size, so they cannot be compared</source>
        <extracomment>comparison</extracomment>
        <translation>les deux images n’ont pas la même taille, et ne peuvent donc pas être comparées</translation>
    </message>
    <message>
        <source>only pictures of floats can be compared</source>
        <extracomment>difference</extracomment>
        <translation>seules des images en virgule flottante peuvent être comparées</translation>
    </message>
    <message>
        <source>a picture of {}x{} cannot be compared with one of {}x{}</source>
        <extracomment>difference</extracomment>
        <translation>une image de {}x{} ne peut pas être comparée à une image de {}x{}</translation>
    </message>
    <message>
        <source>noise cannot be added to a YUV frame: render it as a PNG first, or give a second frame as the reference</source>
        <extracomment>noise</extracomment>
        <translation>impossible d’ajouter du bruit à une image YUV&#xa0;: convertissez-la d’abord en PNG, ou donnez une seconde image comme référence</translation>
    </message>
    <message>
        <source>noise can be added only to a raw of whole numbers</source>
        <extracomment>noise</extracomment>
        <translation>du bruit ne peut être ajouté qu’à un RAW en nombres entiers</translation>
    </message>
    <message>
        <source>{} rests while {} is on, so a sweep would show nothing</source>
        <extracomment>sweep</extracomment>
        <translation>{} est en veille tant que {} est activé&#xa0;: un balayage ne montrerait rien</translation>
    </message>
    <message>
        <source>the region {},{},{},{} does not lie inside the result, which is {}x{}</source>
        <extracomment>sweep</extracomment>
        <translation>la région {},{},{},{} n’est pas comprise dans le résultat, qui mesure {}x{}</translation>
    </message>
    <message>
        <source>{} is not a number, so it takes a list, or no values to try them all</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{} n’est pas un nombre&#xa0;: donnez une liste, ou aucune valeur pour les essayer toutes</translation>
    </message>
    <message>
        <source>{}: &quot;{}&quot; is not FROM:TO:N, with N from 2 to {}</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{}&#xa0;: «&#xa0;{}&#xa0;» n’est pas de la forme FROM:TO:N, avec N de 2 à {}</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not MODULE.KEY=FROM:TO:N, such as exposure.ev=-1:1:5</source>
        <extracomment>sweep_axis</extracomment>
        <translation>«&#xa0;{}&#xa0;» n’est pas de la forme MODULE.KEY=FROM:TO:N, comme exposure.ev=-1:1:5</translation>
    </message>
    <message>
        <source>{} cannot be swept: only numbers, switches and choices can</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{} ne peut pas être balayé&#xa0;: seuls les nombres, les interrupteurs et les choix le peuvent</translation>
    </message>
    <message>
        <source>{} takes at most {} values</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{} accepte au plus {} valeurs</translation>
    </message>
    <message>
        <source>{} moves the pixels, so its cells cannot be scored against a reference</source>
        <extracomment>sweep_scoring</extracomment>
        <translation>{} déplace les pixels&#xa0;: ses cases ne peuvent pas être évaluées par rapport à une référence</translation>
    </message>
    <message>
        <source>is {}x{} pixels, but a reference must be as large as the photo: {}x{}</source>
        <extracomment>sweep_scoring</extracomment>
        <translation>mesure {}x{} pixels, mais une référence doit avoir la taille de la photo&#xa0;: {}x{}</translation>
    </message>
    <message>
        <source>{}x{} pixels are too few to score: it takes {} each way</source>
        <extracomment>sweep_scoring</extracomment>
        <translation>{}x{} pixels ne suffisent pas pour un score&#xa0;: il en faut {} dans chaque sens</translation>
    </message>
    <message>
        <source>and {} more</source>
        <extracomment>lens_database</extracomment>
        <translation>et {} de plus</translation>
    </message>
    <message>
        <source>the lens database has no &quot;{}&quot;; give auto, none, or words from a lens&apos;s name to see its spelling</source>
        <extracomment>lens_database</extracomment>
        <translation>la base d’objectifs ne contient pas «&#xa0;{}&#xa0;»&#xa0;; indiquez auto, none, ou des mots du nom d’un objectif pour voir comment il s’écrit</translation>
    </message>
    <message>
        <source>the lens database has no &quot;{}&quot;, but it has:{}</source>
        <extracomment>lens_database</extracomment>
        <translation>la base d’objectifs ne contient pas «&#xa0;{}&#xa0;», mais elle contient&#xa0;:{}</translation>
    </message>
    <message>
        <source>[L, a, b] in Oklab, such as [0.7, -0.03, -0.08]</source>
        <extracomment>mask_format</extracomment>
        <translation>[L, a, b] en Oklab, comme [0.7, -0.03, -0.08]</translation>
    </message>
    <message>
        <source>two fractions of the longer side, each from 0.00001 to 10, such as [0.2, 0.1]</source>
        <extracomment>mask_format</extracomment>
        <translation>deux fractions du grand côté, chacune de 0.00001 à 10, comme [0.2, 0.1]</translation>
    </message>
    <message>
        <source>takes one of {}</source>
        <extracomment>mask_format</extracomment>
        <translation>attend l’une des valeurs {}</translation>
    </message>
    <message>
        <source>row {} has an empty cell; write 0 there</source>
        <extracomment>grid</extracomment>
        <translation>la ligne {} a une case vide&#xa0;; écrivez-y 0</translation>
    </message>
    <message>
        <source>row {} has {}, which is not a number</source>
        <extracomment>grid</extracomment>
        <translation>la ligne {} contient {}, qui n’est pas un nombre</translation>
    </message>
    <message>
        <source>row 1 is empty</source>
        <extracomment>grid</extracomment>
        <translation>la ligne 1 est vide</translation>
    </message>
    <message>
        <source>row {} is one too many</source>
        <extracomment>grid</extracomment>
        <translation>la ligne {} est de trop</translation>
    </message>
    <message>
        <source>row {} has more than {} numbers</source>
        <extracomment>grid</extracomment>
        <translation>la ligne {} a plus de {} nombres</translation>
    </message>
    <message>
        <source>row {} has a length of {}, and row 1 of {}</source>
        <extracomment>grid</extracomment>
        <translation>la ligne {} a une longueur de {}, et la ligne 1 de {}</translation>
    </message>
    <message>
        <source>row {} has a number that is not between {} and {}</source>
        <extracomment>grid</extracomment>
        <translation>la ligne {} a un nombre qui n’est pas compris entre {} et {}</translation>
    </message>
    <message>
        <source>a number from {} to {}</source>
        <extracomment>param</extracomment>
        <translation>un nombre de {} à {}</translation>
    </message>
    <message>
        <source>a whole number from {} to {}</source>
        <extracomment>param</extracomment>
        <translation>un entier de {} à {}</translation>
    </message>
    <message>
        <source>true or false</source>
        <extracomment>param</extracomment>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>one of {}</source>
        <extracomment>param</extracomment>
        <translation>l’une des valeurs {}</translation>
    </message>
    <message>
        <source>2 to {} points within 0 to 1, from left to right, such as [[0,0],[0.5,0.6],[1,1]]</source>
        <extracomment>param</extracomment>
        <translation>de 2 à {} points entre 0 et 1, de gauche à droite, comme [[0,0],[0.5,0.6],[1,1]]</translation>
    </message>
    <message>
        <source>[left,top,right,bottom] in fractions of the picture, such as [0.1,0,0.9,1]</source>
        <extracomment>param</extracomment>
        <translation>[gauche,haut,droite,bas] en fractions de l’image, comme [0.1,0,0.9,1]</translation>
    </message>
    <message>
        <source>up to {0} rows of up to {0} numbers, such as [[1,2],[3,4]]</source>
        <extracomment>param</extracomment>
        <translation>jusqu’à {0} lignes d’au plus {0} nombres, comme [[1,2],[3,4]]</translation>
    </message>
    <message>
        <source>the path of a file</source>
        <extracomment>param</extracomment>
        <translation>le chemin d’un fichier</translation>
    </message>
    <message>
        <source>auto, none, a lens&apos;s name, or a lens&apos;s measurements</source>
        <extracomment>param</extracomment>
        <translation>auto, none, le nom d’un objectif ou les mesures d’un objectif</translation>
    </message>
    <message>
        <source>[x1,y1,x2,y2,...] for up to {} lines, within 0 to 1</source>
        <extracomment>param</extracomment>
        <translation>[x1,y1,x2,y2,...] pour {} lignes au plus, entre 0 et 1</translation>
    </message>
    <message>
        <source>a list of spots, such as {}</source>
        <extracomment>param</extracomment>
        <translation>une liste de zones, comme {}</translation>
    </message>
    <message>
        <source>takes {}</source>
        <extracomment>record_format</extracomment>
        <translation>attend {}</translation>
    </message>
    <message>
        <source>is not known; the keys there are {}</source>
        <extracomment>record_format</extracomment>
        <translation>est inconnu&#xa0;; les clés possibles ici sont {}</translation>
    </message>
    <message>
        <source>[x, y] or [x, y, pressure], with a pressure from 0 to 1</source>
        <extracomment>record_format</extracomment>
        <translation>[x, y] ou [x, y, pression], avec une pression de 0 à 1</translation>
    </message>
    <message>
        <source>is missing</source>
        <extracomment>record_format</extracomment>
        <translation>est manquant</translation>
    </message>
    <message>
        <source>[x, y] in fractions of the sensor, each from -10 to 10, such as [0.5, 0.25]</source>
        <extracomment>record_format</extracomment>
        <translation>[x, y] en fractions du capteur, chacune de -10 à 10, comme [0.5, 0.25]</translation>
    </message>
    <message>
        <source>a fraction of the longer side, from 0.00001 to 10, such as 0.02</source>
        <extracomment>record_format</extracomment>
        <translation>une fraction du grand côté, de 0.00001 à 10, comme 0.02</translation>
    </message>
    <message>
        <source>a list of {} to {} lists of numbers</source>
        <extracomment>record_format</extracomment>
        <translation>une liste de {} à {} listes de nombres</translation>
    </message>
    <message>
        <source>a list of up to {} objects, each in braces</source>
        <extracomment>record_format</extracomment>
        <translation>une liste d’au plus {} objets, chacun entre accolades</translation>
    </message>
    <message>
        <source>cannot be written: it is a folder or a device</source>
        <extracomment>atomic_file</extracomment>
        <translation>ne peut pas être écrit&#xa0;: c’est un dossier ou un périphérique</translation>
    </message>
    <message>
        <source>cannot be written: its folder does not exist</source>
        <extracomment>atomic_file</extracomment>
        <translation>ne peut pas être écrit&#xa0;: son dossier n’existe pas</translation>
    </message>
    <message>
        <source>cannot be read: {}</source>
        <extracomment>file</extracomment>
        <translation>ne peut pas être lu&#xa0;: {}</translation>
    </message>
    <message>
        <source>is a folder</source>
        <extracomment>file</extracomment>
        <translation>est un dossier</translation>
    </message>
    <message>
        <source>is not a regular file</source>
        <extracomment>file</extracomment>
        <translation>n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>is larger than the limit of {} MB</source>
        <extracomment>file</extracomment>
        <translation>dépasse la limite de {} Mo</translation>
    </message>
    <message>
        <source>needs the library {}, which is not installed</source>
        <extracomment>lazy_library</extracomment>
        <translation>a besoin de la bibliothèque {}, qui n’est pas installée</translation>
    </message>
    <message>
        <source>needs {}, which the installed library lacks</source>
        <extracomment>lazy_library</extracomment>
        <translation>a besoin de {}, qui manque dans la bibliothèque installée</translation>
    </message>
    <message>
        <source>standard input</source>
        <extracomment>streams</extracomment>
        <translation>entrée standard</translation>
    </message>
    <message>
        <source>standard output</source>
        <extracomment>streams</extracomment>
        <translation>sortie standard</translation>
    </message>
    <message>
        <source>Calotype crashed inside an OpenCL driver when it last used one, so it is using the CPU.</source>
        <extracomment>crash_guard</extracomment>
        <translation>Calotype a planté dans un pilote OpenCL la dernière fois qu’il en a utilisé un&#xa0;: il utilise donc le CPU.</translation>
    </message>
    <message>
        <source>{} To try the driver again, run &quot;calotype-cli selftest&quot;.</source>
        <extracomment>crash_guard</extracomment>
        <translation>{} Pour réessayer le pilote, lancez «&#xa0;calotype-cli selftest&#xa0;».</translation>
    </message>
    <message>
        <source>unknown device &quot;{}&quot;; use auto, cpu, opencl or opencl:N</source>
        <extracomment>devices</extracomment>
        <translation>périphérique «&#xa0;{}&#xa0;» inconnu&#xa0;; utilisez auto, cpu, opencl ou opencl:N</translation>
    </message>
    <message>
        <source>there is no OpenCL device {}; &quot;calotype-cli devices&quot; lists those there are</source>
        <extracomment>devices</extracomment>
        <translation>il n’y a pas de périphérique OpenCL {}&#xa0;; «&#xa0;calotype-cli devices&#xa0;» en donne la liste</translation>
    </message>
    <message>
        <source>OpenCL device {} cannot be used: {}</source>
        <extracomment>devices</extracomment>
        <translation>le périphérique OpenCL {} est inutilisable&#xa0;: {}</translation>
    </message>
    <message>
        <source>there is no usable OpenCL device; install your GPU&apos;s OpenCL driver, or use the CPU</source>
        <extracomment>devices</extracomment>
        <translation>il n’y a aucun périphérique OpenCL utilisable&#xa0;; installez le pilote OpenCL de votre GPU, ou utilisez le CPU</translation>
    </message>
    <message>
        <source>{} gave {}</source>
        <extracomment>failure</extracomment>
        <translation>{} a renvoyé {}</translation>
    </message>
    <message>
        <source>{} in {}</source>
        <extracomment>failure</extracomment>
        <translation>{} dans {}</translation>
    </message>
    <message>
        <source>Module</source>
        <extracomment>failure</extracomment>
        <translation>Module</translation>
    </message>
    <message>
        <source>Call</source>
        <extracomment>failure</extracomment>
        <translation>Appel</translation>
    </message>
    <message>
        <source>Error</source>
        <extracomment>failure</extracomment>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Device</source>
        <extracomment>failure</extracomment>
        <translation>Périphérique</translation>
    </message>
    <message>
        <source>Driver</source>
        <extracomment>failure</extracomment>
        <translation>Pilote</translation>
    </message>
    <message>
        <source>Build log</source>
        <extracomment>failure</extracomment>
        <translation>Journal de compilation</translation>
    </message>
    <message>
        <source>a result off by up to {:.1f}/255</source>
        <extracomment>self_test</extracomment>
        <translation>un résultat s’écartant d’au plus {:.1f}/255</translation>
    </message>
    <message>
        <source>fused kernels</source>
        <extracomment>self_test</extracomment>
        <translation>noyaux fusionnés</translation>
    </message>
    <message>
        <source>An OpenCL kernel did not build ({}). Its parts run one by one; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>Un noyau OpenCL n’a pas pu être compilé ({}). Ses parties s’exécutent une à une&#xa0;; les images ne sont pas affectées.</translation>
    </message>
    <message>
        <source>The OpenCL device ran short of memory ({}). It now works in less; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>Le périphérique OpenCL a manqué de mémoire ({}). Il en utilise désormais moins&#xa0;; les images ne sont pas affectées.</translation>
    </message>
    <message>
        <source>An OpenCL kernel did not build ({}). Modules that use it run on the CPU; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>Un noyau OpenCL n’a pas pu être compilé ({}). Les modules qui l’utilisent s’exécutent sur le CPU&#xa0;; les images ne sont pas affectées.</translation>
    </message>
    <message>
        <source>The OpenCL device failed its self-test ({}). What failed is set aside, but pictures that it has made so far may be wrong.</source>
        <extracomment>setbacks</extracomment>
        <translation>Le périphérique OpenCL a échoué à son autotest ({}). Ce qui a échoué est écarté, mais les images qu’il a déjà produites peuvent être fausses.</translation>
    </message>
    <message>
        <source>OpenCL failed ({}). The CPU has taken over; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>OpenCL a échoué ({}). Le CPU a pris le relais&#xa0;; les images ne sont pas affectées.</translation>
    </message>
    <message>
        <source>There is not enough memory to show this picture.</source>
        <extracomment>scheduler</extracomment>
        <translation>La mémoire est insuffisante pour afficher cette image.</translation>
    </message>
    <message>
        <source>{} has no picker</source>
        <extracomment>views</extracomment>
        <translation>{} n’a pas de pipette</translation>
    </message>
    <message>
        <source>That spot is outside the picture.</source>
        <extracomment>views</extracomment>
        <translation>Cet endroit est hors de l’image.</translation>
    </message>
    <message>
        <source>a clip keeps its depth, so none can be chosen</source>
        <extracomment>clip_export</extracomment>
        <translation>une séquence garde sa profondeur&#xa0;: on ne peut pas en choisir une</translation>
    </message>
    <message>
        <source>a clip takes no print size, ppi, output sharpening or intent</source>
        <extracomment>clip_export</extracomment>
        <translation>une séquence n’accepte ni taille de tirage, ni résolution, ni accentuation de sortie, ni intention de rendu</translation>
    </message>
    <message>
        <source>a clip takes no watermark</source>
        <extracomment>clip_export</extracomment>
        <translation>une séquence n’accepte pas de filigrane</translation>
    </message>
    <message>
        <source>has no frames</source>
        <extracomment>clip_reader</extracomment>
        <translation>ne contient aucune image</translation>
    </message>
    <message>
        <source>is Y4M, which has its own format and size, and not raw YUV</source>
        <extracomment>clip_reader</extracomment>
        <translation>est du Y4M, qui a son propre format et sa propre taille, et non du YUV brut</translation>
    </message>
    <message>
        <source>frame {} is cut off: it has {} of {} bytes</source>
        <extracomment>clip_reader</extracomment>
        <translation>l’image {} est tronquée&#xa0;: elle a {} sur {} octets</translation>
    </message>
    <message>
        <source>is not Y4M; a clip is Y4M, or raw YUV whose format and size are given</source>
        <extracomment>clip_reader</extracomment>
        <translation>n’est pas du Y4M&#xa0;; une séquence est du Y4M, ou du YUV brut dont le format et la taille sont indiqués</translation>
    </message>
    <message>
        <source>its Y4M header is cut off, or longer than {} bytes</source>
        <extracomment>clip_reader</extracomment>
        <translation>son en-tête Y4M est tronqué, ou dépasse {} octets</translation>
    </message>
    <message>
        <source>its Y4M header ends in CR LF: it was saved as text, which damages the frames</source>
        <extracomment>clip_reader</extracomment>
        <translation>son en-tête Y4M se termine par CR LF&#xa0;: il a été enregistré comme texte, ce qui endommage les images</translation>
    </message>
    <message>
        <source>frame {} is cut off in its FRAME line</source>
        <extracomment>clip_reader</extracomment>
        <translation>l’image {} est tronquée dans sa ligne FRAME</translation>
    </message>
    <message>
        <source>frame {} does not start with FRAME: the clip is damaged, or its header has the wrong size or format</source>
        <extracomment>clip_reader</extracomment>
        <translation>l’image {} ne commence pas par FRAME&#xa0;: la séquence est endommagée, ou son en-tête indique une taille ou un format erroné</translation>
    </message>
    <message>
        <source>The clip is interlaced, and both fields are taken as one picture.</source>
        <extracomment>clip_reader</extracomment>
        <translation>La séquence est entrelacée, et les deux trames sont traitées comme une seule image.</translation>
    </message>
    <message>
        <source>Its {} bytes are no whole number of frames of {}: check the format, size and strides.</source>
        <extracomment>clip_reader</extracomment>
        <translation>Ses {} octets ne font pas un nombre entier d’images de {}&#xa0;: vérifiez le format, la taille et les pas.</translation>
    </message>
    <message>
        <source>Y4M cannot hold GBR; write a .yuv file</source>
        <extracomment>clip_writer</extracomment>
        <translation>le Y4M ne peut pas contenir de GBR&#xa0;; écrivez un fichier .yuv</translation>
    </message>
    <message>
        <source>interleaved chroma needs strides of at least {} bytes a pixel and {} a row, not {} and {}</source>
        <extracomment>frame_layout</extracomment>
        <translation>une chrominance entrelacée demande des pas d’au moins {} octets par pixel et {} par ligne, et non {} et {}</translation>
    </message>
    <message>
        <source>this format has one chroma plane, so it takes one offset</source>
        <extracomment>frame_layout</extracomment>
        <translation>ce format a un seul plan de chrominance, et attend donc un seul décalage</translation>
    </message>
    <message>
        <source>this format has two chroma planes, so it takes two offsets</source>
        <extracomment>frame_layout</extracomment>
        <translation>ce format a deux plans de chrominance, et attend donc deux décalages</translation>
    </message>
    <message>
        <source>a plane cannot start at byte {}</source>
        <extracomment>frame_layout</extracomment>
        <translation>un plan ne peut pas commencer à l’octet {}</translation>
    </message>
    <message>
        <source>its Y4M header has no {} tag</source>
        <extracomment>y4m_header</extracomment>
        <translation>son en-tête Y4M n’a pas de balise {}</translation>
    </message>
    <message>
        <source>its Y4M header says {}{}, and a frame has 1 to {} pixels a side</source>
        <extracomment>y4m_header</extracomment>
        <translation>son en-tête Y4M indique {}{}, or une image a de 1 à {} pixels par côté</translation>
    </message>
    <message>
        <source>its Y4M header says C{}; the formats are 420jpeg, 420mpeg2, 420paldv, 422 and 444, and 420p9 to 444p16</source>
        <extracomment>y4m_header</extracomment>
        <translation>son en-tête Y4M indique C{}&#xa0;; les formats sont 420jpeg, 420mpeg2, 420paldv, 422 et 444, ainsi que 420p9 à 444p16</translation>
    </message>
    <message>
        <source>its Y4M header says {}{}, and not FULL or LIMITED</source>
        <extracomment>y4m_header</extracomment>
        <translation>son en-tête Y4M indique {}{}, et non FULL ou LIMITED</translation>
    </message>
    <message>
        <source>does not start with a Y4M header</source>
        <extracomment>y4m_header</extracomment>
        <translation>ne commence pas par un en-tête Y4M</translation>
    </message>
    <message>
        <source>the {} plane has 2-byte samples, so its strides must be even, not {} a row and {} a pixel</source>
        <extracomment>yuv_frame</extracomment>
        <translation>le plan {} a des échantillons de 2 octets&#xa0;: ses pas doivent être pairs, et non de {} par ligne et {} par pixel</translation>
    </message>
    <message>
        <source>the {} plane&apos;s pixel stride must be from {} to {} bytes, not {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>le pas de pixel du plan {} doit aller de {} à {} octets, et non valoir {}</translation>
    </message>
    <message>
        <source>the {} plane&apos;s row stride must be from {} to {} bytes for its {} samples a row, not {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>le pas de ligne du plan {} doit aller de {} à {} octets pour ses {} échantillons par ligne, et non valoir {}</translation>
    </message>
    <message>
        <source>the {} plane has {} bytes, and needs {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>le plan {} a {} octets, et il lui en faut {}</translation>
    </message>
    <message>
        <source>the {} plane has 2-byte samples, so it must start at an even address</source>
        <extracomment>yuv_frame</extracomment>
        <translation>le plan {} a des échantillons de 2 octets&#xa0;: il doit commencer à une adresse paire</translation>
    </message>
    <message>
        <source>{}, {} bits</source>
        <extracomment>yuv_frame</extracomment>
        <translation>{}, {} bits</translation>
    </message>
    <message>
        <source>sRGB from {}, full range</source>
        <extracomment>yuv_frame</extracomment>
        <translation>sRGB depuis {}, plage complète</translation>
    </message>
    <message>
        <source>sRGB from {}, limited range</source>
        <extracomment>yuv_frame</extracomment>
        <translation>sRGB depuis {}, plage limitée</translation>
    </message>
    <message>
        <source>a frame has 1 to {} pixels a side, not {}x{}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>une image a de 1 à {} pixels par côté, et non {}x{}</translation>
    </message>
    <message>
        <source>a frame has 8 to 16 bits a sample, not {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>une image a de 8 à 16 bits par échantillon, et non {}</translation>
    </message>
    <message>
        <source>GBR planes cannot be subsampled</source>
        <extracomment>yuv_frame</extracomment>
        <translation>les plans GBR ne peuvent pas être sous-échantillonnés</translation>
    </message>
    <message>
        <source>the YUV formats are i420, yv12, nv12, nv21, p016, and yuv420p, yuv422p, yuv444p and gbrp, which may end in 9 to 16 bits; not &quot;{}&quot;</source>
        <extracomment>yuv_options</extracomment>
        <translation>les formats YUV sont i420, yv12, nv12, nv21, p016, ainsi que yuv420p, yuv422p, yuv444p et gbrp, qui peuvent se terminer par 9 à 16 bits&#xa0;; et non «&#xa0;{}&#xa0;»</translation>
    </message>
    <message>
        <source>has an element with more than {} attributes</source>
        <extracomment>packet</extracomment>
        <translation>a un élément de plus de {} attributs</translation>
    </message>
    <message>
        <source>is not valid XML: the prefix of {} is not declared</source>
        <extracomment>packet</extracomment>
        <translation>n’est pas du XML valide&#xa0;: le préfixe de {} n’est pas déclaré</translation>
    </message>
    <message>
        <source>is not valid XML: {}, at byte {}</source>
        <extracomment>packet</extracomment>
        <translation>n’est pas du XML valide&#xa0;: {}, à l’octet {}</translation>
    </message>
    <message>
        <source>is not XMP: it has no rdf:RDF</source>
        <extracomment>packet</extracomment>
        <translation>n’est pas du XMP&#xa0;: il n’a pas de rdf:RDF</translation>
    </message>
    <message>
        <source>the marks could not be saved: {}; and {}</source>
        <extracomment>sidecars</extracomment>
        <translation>le marquage n’a pas pu être enregistré&#xa0;: {}&#xa0;; et {}</translation>
    </message>
    <message>
        <source>{}; the marks are kept in {}</source>
        <extracomment>sidecars</extracomment>
        <translation>{}&#xa0;; le marquage est conservé dans {}</translation>
    </message>
    <message>
        <source>That spot is too dark or too colourful. Pick something grey or white.</source>
        <extracomment>white_balance</extracomment>
        <translation>Cet endroit est trop sombre ou trop coloré. Choisissez du gris ou du blanc.</translation>
    </message>
    <message>
        <source>{}.{} must be odd, so {} is rounded up to {}</source>
        <extracomment>nlmeans</extracomment>
        <translation>{}.{} doit être impair&#xa0;: {} est donc arrondi à {}</translation>
    </message>
    <message>
        <source>That area is too small to tell its noise: it takes 16 pixels each way.</source>
        <extracomment>nlmeans</extracomment>
        <translation>Cette zone est trop petite pour en mesurer le bruit&#xa0;: il faut 16 pixels dans chaque sens.</translation>
    </message>
    <message>
        <source>{}: the lens database has no measurements of &quot;{}&quot; that apply to this photo</source>
        <extracomment>lens</extracomment>
        <translation>{}&#xa0;: la base d’objectifs n’a pas de mesures de «&#xa0;{}&#xa0;» qui s’appliquent à cette photo</translation>
    </message>
    <message>
        <source>That part of the picture is black. Pick one with some light in it.</source>
        <extracomment>log_profile</extracomment>
        <translation>Cette partie de l’image est noire. Choisissez-en une avec un peu de lumière.</translation>
    </message>
    <message>
        <source>may be an original, which an export never replaces</source>
        <extracomment>export_batch</extracomment>
        <translation>est peut-être un original, qu’un export ne remplace jamais</translation>
    </message>
    <message>
        <source>its edit cannot be used: {}</source>
        <extracomment>export_queue</extracomment>
        <translation>sa retouche est inutilisable&#xa0;: {}</translation>
    </message>
    <message>
        <source>has been edited since, and is left as it is</source>
        <extracomment>deeds</extracomment>
        <translation>a été retouché depuis, et reste tel quel</translation>
    </message>
    <message>
        <source>its embedded JPEG cannot have virtual copies</source>
        <extracomment>deeds</extracomment>
        <translation>son JPEG intégré ne peut pas avoir de copies virtuelles</translation>
    </message>
    <message>
        <source>cannot be moved to the trash: {}</source>
        <extracomment>trash</extracomment>
        <translation>ne peut pas être mis à la corbeille&#xa0;: {}</translation>
    </message>
    <message>
        <source>cannot be brought back from the trash: {}</source>
        <extracomment>trash</extracomment>
        <translation>ne peut pas être restauré depuis la corbeille&#xa0;: {}</translation>
    </message>
    <message>
        <source>rotate, mirror, horizon</source>
        <extracomment>crop</extracomment>
        <translation>pivoter, rotation, miroir, horizon</translation>
    </message>
    <message>
        <source>tone equalizer, dynamic range, HDR</source>
        <extracomment>tone</extracomment>
        <translation>égaliseur de ton, plage dynamique, HDR</translation>
    </message>
    <message>
        <source>recovery</source>
        <extracomment>tone.highlights</extracomment>
        <translation>récupération</translation>
    </message>
    <message>
        <source>fill light</source>
        <extracomment>tone.shadows</extracomment>
        <translation>lumière d’appoint, déboucher</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>holds no photos</source>
        <translation>ne contient aucune photo</translation>
    </message>
</context>
<context>
    <name>GuidesTool</name>
    <message>
        <source>Draw a second guide, far from the first</source>
        <translation>Tracez un second repère, loin du premier</translation>
    </message>
    <message>
        <source>These guides change nothing: they may be too steep, or cross</source>
        <translation>Ces repères ne changent rien&#xa0;: ils sont peut-être trop inclinés, ou se croisent</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Calotype, a fast photo editor.</source>
        <translation>Calotype, un éditeur de photos rapide.</translation>
    </message>
    <message>
        <source>auto, cpu, opencl or opencl:N.</source>
        <translation>auto, cpu, opencl ou opencl:N.</translation>
    </message>
    <message>
        <source>A photo or a folder. Without it, the sample.</source>
        <translation>Une photo ou un dossier. À défaut, l’exemple.</translation>
    </message>
    <message>
        <source>give one photo at a time</source>
        <translation>indiquez une seule photo à la fois</translation>
    </message>
    <message>
        <source>calotype: there is no display; calotype-cli needs none</source>
        <translation>calotype&#xa0;: aucun affichage n’est disponible&#xa0;; calotype-cli n’en a pas besoin</translation>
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
        <translation>Les deux sont affichées avec le recadrage de B. Celui de A est en pointillé.</translation>
    </message>
    <message>
        <source>Both are shown at B’s size.</source>
        <translation>Les deux sont affichées à la taille de B.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>État actuel</translation>
    </message>
    <message>
        <source>Follows the sliders and the history</source>
        <translation>Suit les curseurs et l’historique</translation>
    </message>
</context>
<context>
    <name>RenderingSettings</name>
    <message>
        <source>Perceptual</source>
        <translation>Perceptive</translation>
    </message>
    <message>
        <source>Relative colorimetric</source>
        <translation>Colorimétrie relative</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturation</translation>
    </message>
    <message>
        <source>Absolute colorimetric</source>
        <translation>Colorimétrie absolue</translation>
    </message>
</context>
<context>
    <name>ShootActions</name>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>&amp;Develop</source>
        <translation>&amp;Développer</translation>
    </message>
    <message>
        <source>&amp;Two side by side</source>
        <translation>Deux côte à côt&amp;e</translation>
    </message>
    <message>
        <source>Pre&amp;vious photo</source>
        <translation>Photo &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Next photo</source>
        <translation>Photo sui&amp;vante</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Select &amp;only this one</source>
        <translation>&amp;Ne sélectionner que celle-ci</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>&amp;Marquer</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Aucune étoile</translation>
    </message>
    <message>
        <source>&amp;Unflag</source>
        <translation>&amp;Sans marqueur</translation>
    </message>
    <message>
        <source>&amp;Pick</source>
        <translation>&amp;Retenir</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>Re&amp;jeter</translation>
    </message>
    <message>
        <source>&amp;Keywords…</source>
        <translation>&amp;Mots-clés…</translation>
    </message>
    <message>
        <source>&amp;Advance after marking</source>
        <translation>&amp;Avancer après le marquage</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>A&amp;fficher</translation>
    </message>
    <message>
        <source>&amp;All photos</source>
        <translation>&amp;Toutes les photos</translation>
    </message>
    <message>
        <source>Only &amp;picks</source>
        <translation>&amp;Retenues seulement</translation>
    </message>
    <message>
        <source>No &amp;rejects</source>
        <translation>Sans les re&amp;jetées</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>Toute note</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>Au moins %1</translation>
    </message>
    <message>
        <source>By &amp;name or keyword…</source>
        <translation>Par &amp;nom ou mot-clé…</translation>
    </message>
    <message>
        <source>With &amp;subfolders</source>
        <translation>Avec les &amp;sous-dossiers</translation>
    </message>
    <message>
        <source>In order of capture &amp;time</source>
        <translation>Par &amp;heure de prise de vue</translation>
    </message>
    <message>
        <source>&amp;Filmstrip</source>
        <translation>&amp;Pellicule</translation>
    </message>
    <message>
        <source>&amp;Larger thumbnails</source>
        <translation>&amp;Agrandir les vignettes</translation>
    </message>
    <message>
        <source>S&amp;maller thumbnails</source>
        <translation>Ré&amp;duire les vignettes</translation>
    </message>
    <message>
        <source>&amp;Copy settings</source>
        <translation>&amp;Copier les réglages</translation>
    </message>
    <message>
        <source>Copy som&amp;e settings…</source>
        <translation>Cop&amp;ier certains réglages…</translation>
    </message>
    <message>
        <source>&amp;Paste settings</source>
        <translation>C&amp;oller les réglages</translation>
    </message>
    <message>
        <source>&amp;Sync settings…</source>
        <translation>&amp;Synchroniser les réglages…</translation>
    </message>
    <message>
        <source>Ra&amp;ise each</source>
        <translation>&amp;Augmenter chacune</translation>
    </message>
    <message>
        <source>&amp;Lower each</source>
        <translation>Dimin&amp;uer chacune</translation>
    </message>
    <message>
        <source>Take over settings from &amp;XMP</source>
        <translation>Reprendre les réglages du &amp;XMP</translation>
    </message>
    <message>
        <source>Make a virt&amp;ual copy</source>
        <translation>Créer une copie virtue&amp;lle</translation>
    </message>
    <message>
        <source>Move to the t&amp;rash…</source>
        <translation>Mettre à la cor&amp;beille…</translation>
    </message>
    <message>
        <source>Move all re&amp;jects to the trash…</source>
        <translation>Mettre toutes les re&amp;jetées à la corbeille…</translation>
    </message>
    <message>
        <source>Stop e&amp;xporting or syncing</source>
        <translation>A&amp;rrêter l’export ou la synchronisation</translation>
    </message>
    <message>
        <source>Rates the photo. Stars: %1</source>
        <translation>Note la photo. Étoiles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Deletes the photo from its folder. It can be brought back.</source>
        <translation>Supprime la photo de son dossier. Elle peut être restaurée.</translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>Snapshot %1</source>
        <translation>Instantané %1</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Switch on or off</source>
        <translation>Activer ou désactiver</translation>
    </message>
    <message>
        <source>Switched off, it leaves the picture alone and keeps its values</source>
        <translation>Désactivé, il n’agit pas sur l’image et garde ses valeurs</translation>
    </message>
</context>
<context>
    <name>TimingText</name>
    <message>
        <source>cached</source>
        <translation>en cache</translation>
    </message>
    <message>
        <source>Its result came from the cache.</source>
        <translation>Son résultat vient du cache.</translation>
    </message>
    <message>
        <source>no work</source>
        <translation>inactif</translation>
    </message>
    <message>
        <source>It has no pixels to compute.</source>
        <translation>Il n’a aucun pixel à calculer.</translation>
    </message>
    <message>
        <source>The modules in the bracket share kernels, which took %1. Each gets an equal share of its kernel; Profile times them one by one.</source>
        <translation>Les modules réunis par le crochet partagent des noyaux, qui ont pris %1. Chacun reçoit une part égale de son noyau&#xa0;; Profiler les chronomètre un à un.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 Go</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 Mo</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 ko</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>The blue end of a bar is the time of its transfers.</source>
        <translation>Le bout bleu d’une barre est la durée de ses transferts.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périph.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Around all the pixels that it computed.</source>
        <translation>Englobe tous les pixels qu’il a calculés.</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Transferts</translation>
    </message>
    <message>
        <source>Pictures sent up to the device, and down from it.</source>
        <translation>Images envoyées au périphérique et reçues de celui-ci.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>What it wrote to memory, summed over its tiles.</source>
        <translation>Ce qu’il a écrit en mémoire, cumulé sur ses tuiles.</translation>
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
        <translation>Modules %1</translation>
    </message>
    <message>
        <source>Transfers %1 (%2 up, %3 down)</source>
        <translation>Transferts %1 (envoi %2, retour %3)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Écrit %1</translation>
    </message>
    <message>
        <source>OpenCL failed, and the CPU took over</source>
        <translation>OpenCL a échoué, et le CPU a pris le relais</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>The median. Runs took from %1 to %2, and half of them were within %3 of it.</source>
        <translation>La médiane. Les passes ont pris de %1 à %2, et la moitié s’en écartait de %3 au plus.</translation>
    </message>
    <message>
        <source>± %1%</source>
        <translation>± %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>The CPU&apos;s time over this device&apos;s.</source>
        <translation>La durée du CPU divisée par celle de ce périphérique.</translation>
    </message>
    <message>
        <source>All, warm</source>
        <translation>Tout, à chaud</translation>
    </message>
    <message>
        <source>The whole pipeline as it normally runs, with shared kernels and with transfers.</source>
        <translation>Toute la chaîne de traitement telle qu’elle s’exécute d’ordinaire, avec noyaux partagés et transferts.</translation>
    </message>
    <message>
        <source>All, cold</source>
        <translation>Tout, à froid</translation>
    </message>
    <message>
        <source>The same on a device that has yet to load its kernels and allocate its memory.</source>
        <translation>La même chose sur un périphérique qui doit encore charger ses noyaux et allouer sa mémoire.</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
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
        <translation>%1 Mo</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 Go</translation>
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
        <translation>Le fichier précédent de son dossier</translation>
    </message>
    <message>
        <source>The next file in its folder</source>
        <translation>Le fichier suivant de son dossier</translation>
    </message>
    <message>
        <source>Use no file</source>
        <translation>N’utiliser aucun fichier</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::AssetWatch</name>
    <message>
        <source>%1. The picture is shown without it, and cannot be exported.</source>
        <translation>%1. L’image est affichée sans ce fichier, et ne peut pas être exportée.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::AxisRow</name>
    <message>
        <source>On</source>
        <translation>Activé</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>The first value</source>
        <translation>La première valeur</translation>
    </message>
    <message>
        <source>The last value</source>
        <translation>La dernière valeur</translation>
    </message>
    <message>
        <source>The parameter to try. You can also right-click its slider.</source>
        <translation>Le paramètre à essayer. Vous pouvez aussi faire un clic droit sur son curseur.</translation>
    </message>
    <message>
        <source>A second parameter makes a grid. You can also right-click its slider with Shift held.</source>
        <translation>Un second paramètre donne une grille. Vous pouvez aussi faire Maj+clic droit sur son curseur.</translation>
    </message>
    <message>
        <source>How many values to try</source>
        <translation>Le nombre de valeurs à essayer</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>valeurs</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>calotype::gui::BatchDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Garder les deux</translation>
    </message>
    <message>
        <source>Skip the photo</source>
        <translation>Ignorer la photo</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Le remplacer</translation>
    </message>
    <message>
        <source>If a file exists</source>
        <translation>Si le fichier existe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Export %1 photos</source>
        <translation>Exporter %1 photos</translation>
    </message>
    <message>
        <source>The first will be %1</source>
        <translation>La première sera %1</translation>
    </message>
    <message>
        <source>Rejected photos among them: %1</source>
        <translation>Dont photos rejetées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Keeping both gives the new file a number. An original is never replaced.</source>
        <translation>Garder les deux ajoute un numéro au nouveau fichier. Un original n’est jamais remplacé.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Browser</name>
    <message>
        <source>Your last change was made in Develop, and is undone there. Ctrl+Z once more undoes “%1”.</source>
        <translation>Votre dernière modification a été faite dans Développer, et s’y annule. Un autre Ctrl+Z annule «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 hidden</source>
        <translation>Masquées&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>Sélection&#xa0;: %1</translation>
    </message>
    <message>
        <source>Auto-advance</source>
        <translation>Avance auto</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Canvas</name>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>No slider changes this spot</source>
        <translation>Aucun curseur n’agit sur cet endroit</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ClocksDialog</name>
    <message>
        <source>Added to each camera&apos;s time for sorting this folder, as hours:minutes:seconds. No file is changed.</source>
        <translation>Ajouté à l’heure de chaque appareil pour trier ce dossier, en heures:minutes:secondes. Aucun fichier n’est modifié.</translation>
    </message>
    <message>
        <source>Camera clocks</source>
        <translation>Horloges des appareils</translation>
    </message>
    <message>
        <source>Unknown camera</source>
        <translation>Appareil inconnu</translation>
    </message>
    <message>
        <source>Selected photos were taken together</source>
        <translation>Les photos sélectionnées sont simultanées</translation>
    </message>
    <message>
        <source>Select one photo from each camera first. The first one&apos;s clock is taken as right.</source>
        <translation>Sélectionnez d’abord une photo de chaque appareil. L’horloge du premier fait foi.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>“%1” is no offset. Type one such as +1:00 or -0:02:30.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un décalage. Saisissez par exemple +1:00 ou -0:02:30.</translation>
    </message>
    <message>
        <source>What to add to this camera&apos;s time, as hours:minutes:seconds</source>
        <translation>Ce qu’il faut ajouter à l’heure de cet appareil, en heures:minutes:secondes</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ColorWheel</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Drag toward a colour. Shift moves finely, and Ctrl keeps the hue.</source>
        <translation>Faites glisser vers une couleur. Maj affine le déplacement, et Ctrl conserve la teinte.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CommandSearch</name>
    <message>
        <source>Type a command, a slider or a preset</source>
        <translation>Saisissez une commande, un curseur ou un préréglage</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Nothing that can be used now goes by that name.</source>
        <translation>Rien d’utilisable pour l’instant ne porte ce nom.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CompareBar</name>
    <message>
        <source>Devices</source>
        <translation>Périphériques</translation>
    </message>
    <message>
        <source>Compare two devices on this edit</source>
        <translation>Comparer deux périphériques sur cette retouche</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Compare two history steps or snapshots</source>
        <translation>Comparer deux étapes de l’historique ou instantanés</translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation>Côté %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ComparePane</name>
    <message>
        <source>The two pictures</source>
        <translation>Les deux images</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CompareRunner</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CompareView</name>
    <message>
        <source>Out of date</source>
        <translation>Périmé</translation>
    </message>
    <message>
        <source>Rendering both sides…</source>
        <translation>Rendu des deux côtés…</translation>
    </message>
    <message>
        <source>Draft · measuring %1%</source>
        <translation>Ébauche · mesure %1&#xa0;%</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Ébauche</translation>
    </message>
    <message>
        <source>OpenCL failed, so there is nothing to compare</source>
        <translation>OpenCL a échoué&#xa0;: il n’y a rien à comparer</translation>
    </message>
    <message>
        <source>The comparison failed</source>
        <translation>La comparaison a échoué</translation>
    </message>
    <message>
        <source>Looking for OpenCL devices…</source>
        <translation>Recherche des périphériques OpenCL…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ContactSheet</name>
    <message>
        <source>Contact sheet</source>
        <translation>Planche contact</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>en cache</translation>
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
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Actuel</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CopyDialog</name>
    <message>
        <source>Give all photos this one&apos;s fitted &amp;look</source>
        <translation>Donner à toutes les photos le &amp;style adapté de celle-ci</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Depuis %1</translation>
    </message>
    <message>
        <source>Right for a series in one light. Otherwise each photo keeps the look that was fitted to its own camera JPEG, with your changes on top. Noise and lens values are always each photo&apos;s own.</source>
        <translation>Convient à une série sous une même lumière. Sinon, chaque photo garde le style adapté à son propre JPEG d’appareil, avec vos modifications en plus. Les valeurs de bruit et d’objectif restent toujours propres à chaque photo.</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Tous</translation>
    </message>
    <message>
        <source>C&amp;hanged</source>
        <translation>&amp;Modifiés</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Aucun</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Tied to what the photo shows</source>
        <translation>Liés au contenu de la photo</translation>
    </message>
    <message>
        <source>The look; what you changed is bold</source>
        <translation>Le style&#xa0;; vos modifications sont en gras</translation>
    </message>
    <message>
        <source>Makes the photos match each other, and not each its own camera JPEG</source>
        <translation>Accorde les photos entre elles, et non chacune à son JPEG de l’appareil</translation>
    </message>
    <message>
        <source>Tick every module</source>
        <translation>Cocher tous les modules</translation>
    </message>
    <message>
        <source>Tick only the modules that you have changed</source>
        <translation>Cocher seulement les modules modifiés</translation>
    </message>
    <message>
        <source>Tick no module</source>
        <translation>Ne cocher aucun module</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CreditRows</name>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>All but the location</source>
        <translation>Toutes sauf le lieu</translation>
    </message>
    <message>
        <source>Copyright only</source>
        <translation>Copyright seul</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Au centre</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no watermark</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>Filigrane</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Métadonnées</translation>
    </message>
    <message>
        <source>Words to write over the exported picture</source>
        <translation>Texte à écrire sur l’image exportée</translation>
    </message>
    <message>
        <source>What the file tells of the camera, the place and you</source>
        <translation>Ce que le fichier dit de l’appareil, du lieu et de vous</translation>
    </message>
    <message>
        <source>Place of the watermark</source>
        <translation>Position du filigrane</translation>
    </message>
    <message>
        <source>Where on the picture the words stand</source>
        <translation>Où le texte se place sur l’image</translation>
    </message>
    <message>
        <source>How large the words are against the picture</source>
        <translation>La taille du texte par rapport à l’image</translation>
    </message>
    <message>
        <source>Lower lets the picture show through the words</source>
        <translation>Plus bas, l’image transparaît à travers le texte</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CropControl</name>
    <message>
        <source>Crop on the picture</source>
        <translation>Recadrer sur l’image</translation>
    </message>
    <message>
        <source>Draw along something that should be level or upright</source>
        <translation>Tracer le long de ce qui devrait être horizontal ou vertical</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recadrer</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>Redresser</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Pivoter à gauche</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Pivoter à droite</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>Miroir horizontal</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>Miroir vertical</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CurveEditor</name>
    <message>
        <source>Curve</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Click to add a point, and drag it up to brighten those tones or down to darken them.</source>
        <translation>Cliquez pour ajouter un point, puis montez-le pour éclaircir ces tons ou descendez-le pour les assombrir.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DetailsPanel</name>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Créateur</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>Sync settings…</source>
        <translation>Synchroniser…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Slider to change</source>
        <translation>Curseur à modifier</translation>
    </message>
    <message>
        <source>Change by</source>
        <translation>Modifier de</translation>
    </message>
    <message>
        <source>Change each photo</source>
        <translation>Modifier chaque photo</translation>
    </message>
    <message>
        <source>%1 photos</source>
        <translation>%1 photos</translation>
    </message>
    <message>
        <source>ISO %1</source>
        <translation>%1 ISO</translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation>Séparés par des virgules</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Plusieurs</translation>
    </message>
    <message>
        <source>Those that all selected photos have, with commas between</source>
        <translation>Ceux que toutes les photos sélectionnées ont en commun, séparés par des virgules</translation>
    </message>
    <message>
        <source>Kept beside each selected photo, and written into its exports</source>
        <translation>Gardé à côté de chaque photo sélectionnée, et écrit dans ses exports</translation>
    </message>
    <message>
        <source>The slider to move in each selected photo, from its own value</source>
        <translation>Le curseur à déplacer dans chaque photo sélectionnée, depuis sa propre valeur</translation>
    </message>
    <message>
        <source>How far + and − move it</source>
        <translation>De combien + et − le déplacent</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DeviceController</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>What failed, where, and on which driver</source>
        <translation>Ce qui a échoué, où, et sur quel pilote</translation>
    </message>
    <message>
        <source>The system report is on the clipboard.</source>
        <translation>Le rapport système est dans le presse-papiers.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DeviceList</name>
    <message>
        <source>Show OpenCL devices</source>
        <translation>Afficher les périphériques OpenCL</translation>
    </message>
    <message>
        <source>Loads their drivers</source>
        <translation>Charge leurs pilotes</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>A GPU if there is one, else the CPU</source>
        <translation>Un GPU s’il y en a un, sinon le CPU</translation>
    </message>
    <message>
        <source>Loads no OpenCL driver</source>
        <translation>Ne charge aucun pilote OpenCL</translation>
    </message>
    <message>
        <source>Looking for OpenCL devices…</source>
        <translation>Recherche des périphériques OpenCL…</translation>
    </message>
    <message>
        <source>%1   ·   driver %2   ·   %3</source>
        <translation>%1   ·   pilote %2   ·   %3</translation>
    </message>
    <message>
        <source>Cannot be used: %1</source>
        <translation>Inutilisable&#xa0;: %1</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed.</source>
        <translation>Aucun pilote OpenCL n’est installé.</translation>
    </message>
    <message>
        <source>Loads the OpenCL drivers, to list their devices</source>
        <translation>Charge les pilotes OpenCL pour lister leurs périphériques</translation>
    </message>
    <message>
        <source>Changes the speed, and not the picture</source>
        <translation>Change la vitesse, pas l’image</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DeviceMenu</name>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Recherche des périphériques…</translation>
    </message>
    <message>
        <source>Time each module alone (slower)</source>
        <translation>Chronométrer chaque module seul (plus lent)</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed</source>
        <translation>Aucun pilote OpenCL n’est installé</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DisplayProfile</name>
    <message>
        <source>The screen&apos;s profile</source>
        <translation>Le profil de l’écran</translation>
    </message>
    <message>
        <source>From the system</source>
        <translation>Celui du système</translation>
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
        <translation>Profil ICC…</translation>
    </message>
    <message>
        <source>Display profile</source>
        <translation>Profil d’écran</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm);;All files (*)</source>
        <translation>Profils ICC (*.icc *.icm);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The display profile is not used. %1</source>
        <translation>Le profil d’écran n’est pas utilisé. %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Editor</name>
    <message>
        <source>%1: there is not enough memory to open it</source>
        <translation>%1&#xa0;: la mémoire est insuffisante pour l’ouvrir</translation>
    </message>
    <message>
        <source>Its transparency is not shown here. An export keeps it, if its format can.</source>
        <translation>Sa transparence n’est pas affichée ici. Un export la conserve, si son format le permet.</translation>
    </message>
    <message>
        <source>Auto failed: %1</source>
        <translation>Échec du réglage auto&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportForm</name>
    <message>
        <source>Long edge at most</source>
        <translation>Grand côté max.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Colour space</source>
        <translation>Espace couleur</translation>
    </message>
    <message>
        <source>Filled in for each photo: {name} {seq} {date} {time} {camera} {folder}</source>
        <translation>Remplacés pour chaque photo&#xa0;: {name} {seq} {date} {time} {camera} {folder}</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>sRGB</source>
        <translation>sRGB</translation>
    </message>
    <message>
        <source>Linear sRGB</source>
        <translation>sRGB linéaire</translation>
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
        <translation>Rec. 2020 linéaire</translation>
    </message>
    <message>
        <source>ICC profile…</source>
        <translation>Profil ICC…</translation>
    </message>
    <message>
        <source>Exported</source>
        <comment>a folder&apos;s name</comment>
        <translation>Exports</translation>
    </message>
    <message>
        <source>%1-edit</source>
        <comment>a file&apos;s name</comment>
        <translation>%1-retouche</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 bits</translation>
    </message>
    <message>
        <source>Colour profile</source>
        <translation>Profil de couleur</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm);;All files (*)</source>
        <translation>Profils ICC (*.icc *.icm);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exporter sous</translation>
    </message>
    <message>
        <source>%1, enlarged</source>
        <translation>%1, agrandie</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Trop grande</translation>
    </message>
    <message>
        <source>Where the picture is written. The ending chooses the format.</source>
        <translation>Où l’image est écrite. L’extension choisit le format.</translation>
    </message>
    <message>
        <source>JPEG opens everywhere. TIFF and PNG lose nothing.</source>
        <translation>Le JPEG s’ouvre partout. TIFF et PNG sont sans perte.</translation>
    </message>
    <message>
        <source>More bits keep gradients smooth through further editing</source>
        <translation>Plus de bits gardent les dégradés lisses lors de retouches ultérieures</translation>
    </message>
    <message>
        <source>Higher keeps more detail, in a larger file</source>
        <translation>Plus haut garde plus de détails, dans un fichier plus gros</translation>
    </message>
    <message>
        <source>sRGB is right for the web. Wider spaces keep stronger colours.</source>
        <translation>sRGB convient au web. Les espaces plus larges gardent des couleurs plus vives.</translation>
    </message>
    <message>
        <source>Scales a larger picture down, and never a smaller one up</source>
        <translation>Réduit une image plus grande, sans jamais agrandir une plus petite</translation>
    </message>
    <message>
        <source>Choose the folder and the name in a dialog</source>
        <translation>Choisir le dossier et le nom dans une boîte de dialogue</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportJob</name>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Annulé. Rien n’a été écrit.</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to export it</source>
        <translation>%1&#xa0;: la mémoire est insuffisante pour l’exporter</translation>
    </message>
    <message>
        <source>Exported %1 (%2)</source>
        <translation>%1 exporté (%2)</translation>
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
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to export it</source>
        <translation>%1&#xa0;: la mémoire est insuffisante pour l’exporter</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>L’export a été annulé.</translation>
    </message>
    <message>
        <source>Exported one photo to %1.</source>
        <translation>Une photo exportée vers %1.</translation>
    </message>
    <message>
        <source>Exported %1 photos to %2.</source>
        <translation>%1 photos exportées vers %2.</translation>
    </message>
    <message>
        <source>Skipped, as they were there already: %1.</source>
        <translation>Ignorées, car déjà présentes&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FailureDialog</name>
    <message>
        <source>OpenCL failures</source>
        <translation>Échecs OpenCL</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy all of it, for a bug report</source>
        <translation>Tout copier, pour un rapport de bug</translation>
    </message>
    <message>
        <source>All since Calotype started, the newest first.</source>
        <translation>Tous depuis le lancement de Calotype, du plus récent au plus ancien.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copié.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FailureLog</name>
    <message>
        <source>%1, %2 times</source>
        <translation>%1, %2 fois</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FiguresPanel</name>
    <message>
        <source>The whole picture, at full size: %1</source>
        <translation>L’image entière, en pleine taille&#xa0;: %1</translation>
    </message>
    <message>
        <source>The visible part only, at full size: %1</source>
        <translation>La partie visible seule, en pleine taille&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, compared as angles</source>
        <translation>%1, comparaison en angles</translation>
    </message>
    <message>
        <source>From scratch, with no cache and without compiling</source>
        <translation>À partir de zéro, sans cache et hors compilation</translation>
    </message>
    <message>
        <source>The difference in colour. About 1 can just be seen</source>
        <translation>L’écart de couleur. Autour de 1, il est tout juste visible</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Erreur max.</translation>
    </message>
    <message>
        <source>In sRGB codes from 0 to 255, not rounded</source>
        <translation>En niveaux sRGB de 0 à 255, sans arrondi</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>Erreur moyenne</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>The peak signal-to-noise ratio: higher is closer</source>
        <translation>Le rapport signal/bruit de crête&#xa0;: plus il est élevé, plus les images sont proches</translation>
    </message>
    <message>
        <source>The share of the pixels that are more than %1 codes apart</source>
        <translation>La part des pixels dont l’écart, en niveaux, dépasse %1</translation>
    </message>
    <message>
        <source>Largest ΔE2000</source>
        <translation>ΔE2000 max.</translation>
    </message>
    <message>
        <source>Mean ΔE2000</source>
        <translation>ΔE2000 moyen</translation>
    </message>
    <message>
        <source>Time of A</source>
        <translation>Durée de A</translation>
    </message>
    <message>
        <source>Time of B</source>
        <translation>Durée de B</translation>
    </message>
    <message>
        <source>Past tolerance</source>
        <translation>Hors tolérance</translation>
    </message>
    <message>
        <source>Pixels changed</source>
        <translation>Pixels modifiés</translation>
    </message>
    <message>
        <source>Two devices agree if at most %1 of the values are more than %2 codes apart, and none more than %3.</source>
        <translation>Deux périphériques concordent si l’écart, en niveaux, dépasse %2 pour au plus %1 des valeurs, et %3 pour aucune.</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>In codes, over the same pixels</source>
        <translation>En niveaux, sur les mêmes pixels</translation>
    </message>
    <message>
        <source>In codes, over %1 around the worst pixel</source>
        <translation>En niveaux, sur %1 autour du pire pixel</translation>
    </message>
    <message>
        <source>Measuring each module…</source>
        <translation>Mesure de chaque module…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Mesure…</translation>
    </message>
    <message>
        <source>%1 in this part</source>
        <extracomment>After a whole verdict, such as &quot;The devices agree&quot;.</extracomment>
        <translation>%1 dans cette partie</translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation>De A à B</translation>
    </message>
    <message>
        <source>A and B differ only in their crop</source>
        <translation>A et B ne diffèrent que par leur recadrage</translation>
    </message>
    <message>
        <source>A and B are identical</source>
        <translation>A et B sont identiques</translation>
    </message>
    <message>
        <source>The devices differ, first in %1</source>
        <translation>Les périphériques divergent, à partir de %1</translation>
    </message>
    <message>
        <source>The devices differ</source>
        <translation>Les périphériques divergent</translation>
    </message>
    <message>
        <source>The pictures agree, but %1 differs</source>
        <translation>Les images concordent, mais %1 diverge</translation>
    </message>
    <message>
        <source>The devices agree exactly</source>
        <translation>Les périphériques concordent exactement</translation>
    </message>
    <message>
        <source>The devices agree</source>
        <translation>Les périphériques concordent</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FilterBar</name>
    <message>
        <source>Name or keyword</source>
        <translation>Nom ou mot-clé</translation>
    </message>
    <message>
        <source>Subfolders</source>
        <translation>Sous-dossiers</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>Toute note</translation>
    </message>
    <message>
        <source>Any ISO</source>
        <translation>Tout ISO</translation>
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
        <translation>Tout marqueur</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>Retenues</translation>
    </message>
    <message>
        <source>Not rejected</source>
        <translation>Non rejetées</translation>
    </message>
    <message>
        <source>Unflagged</source>
        <translation>Sans marqueur</translation>
    </message>
    <message>
        <source>Rejects</source>
        <translation>Rejetées</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Tout libellé</translation>
    </message>
    <message>
        <source>Any camera</source>
        <translation>Tout appareil</translation>
    </message>
    <message>
        <source>Any lens</source>
        <translation>Tout objectif</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Par date</translation>
    </message>
    <message>
        <source>Set clocks…</source>
        <translation>Horloges…</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Shows only photos with at least so many stars</source>
        <translation>N’affiche que les photos ayant au moins autant d’étoiles</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>Shows only photos with this flag</source>
        <translation>N’affiche que les photos ayant ce marqueur</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>Shows only photos with this colour label</source>
        <translation>N’affiche que les photos ayant ce libellé de couleur</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Appareil</translation>
    </message>
    <message>
        <source>Shows only photos from this camera</source>
        <translation>N’affiche que les photos de cet appareil</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Shows only photos taken with this lens</source>
        <translation>N’affiche que les photos prises avec cet objectif</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Shows only photos within this range of ISO</source>
        <translation>N’affiche que les photos de cette plage ISO</translation>
    </message>
    <message>
        <source>Shows only photos with these words in their name, caption or keywords</source>
        <translation>N’affiche que les photos ayant ces mots dans leur nom, leur légende ou leurs mots-clés</translation>
    </message>
    <message>
        <source>Shows the photos in the folders below this one too</source>
        <translation>Affiche aussi les photos des sous-dossiers</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Sorts the photos. Set the clocks if several cameras disagree on the time.</source>
        <translation>Trie les photos. Réglez les horloges si plusieurs appareils n’ont pas la même heure.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FolderScan</name>
    <message>
        <source>%1: cannot be read</source>
        <translation>%1&#xa0;: ne peut pas être lu</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FrameGraph</name>
    <message>
        <source>Recent frames</source>
        <translation>Rendus récents</translation>
    </message>
    <message>
        <source>Point at a frame to see its modules. Click to hold it, and again to let go; the arrow keys then go from frame to frame.</source>
        <translation>Survolez un rendu pour voir ses modules. Cliquez pour le figer, et de nouveau pour le libérer&#xa0;; les flèches passent alors d’un rendu à l’autre.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exact</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Ébauche</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FramesPage</name>
    <message>
        <source>The modules of the frame</source>
        <translation>Les modules du rendu</translation>
    </message>
    <message>
        <source>No frame has been computed yet.</source>
        <translation>Aucun rendu n’a encore été calculé.</translation>
    </message>
    <message>
        <source>The pictures that the device keeps for reuse, against its whole memory budget. The cache takes up to half of that.</source>
        <translation>Les images que le périphérique garde pour les réutiliser, par rapport à tout son budget mémoire. Le cache en occupe au plus la moitié.</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Cache %1 of %2</source>
        <translation>Cache %1 sur %2</translation>
    </message>
    <message>
        <source>Exact %1</source>
        <translation>Exact %1</translation>
    </message>
    <message>
        <source>Draft %1</source>
        <translation>Ébauche %1</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Figé</translation>
    </message>
    <message>
        <source>What each module cost in the chosen frame</source>
        <translation>Ce que chaque module a coûté dans l’image choisie</translation>
    </message>
</context>
<context>
    <name>calotype::gui::GridEditor</name>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy all the numbers (Ctrl+C in the table)</source>
        <translation>Copier tous les nombres (Ctrl+C dans le tableau)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Paste a matrix, with spaces, tabs, commas or semicolons between its numbers (Ctrl+V in the table)</source>
        <translation>Coller une matrice aux nombres séparés par des espaces, tabulations, virgules ou points-virgules (Ctrl+V dans le tableau)</translation>
    </message>
    <message>
        <source>Row %1, column %2: “%3” is too large.</source>
        <translation>Ligne %1, colonne %2&#xa0;: «&#xa0;%3&#xa0;» est trop grand.</translation>
    </message>
    <message>
        <source>Row %1, column %2: “%3” is not a number. Type one like -2, 0.5 or 1/9.</source>
        <translation>Ligne %1, colonne %2&#xa0;: «&#xa0;%3&#xa0;» n’est pas un nombre. Saisissez par exemple -2, 0.5 ou 1/9.</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>Il n’y a pas de texte à coller.</translation>
    </message>
    <message>
        <source>Not pasted: %1.</source>
        <translation>Non collé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Sum %L1</source>
        <translation>Somme %L1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::GridTable</name>
    <message>
        <source>Row %1, column %2, the pixel itself: %3</source>
        <translation>Ligne %1, colonne %2, le pixel lui-même&#xa0;: %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>calotype::gui::GuidesControl</name>
    <message>
        <source>Remove the guides</source>
        <translation>Supprimer les repères</translation>
    </message>
    <message>
        <source>Draw guides</source>
        <translation>Tracer des repères</translation>
    </message>
    <message>
        <source>Guides (%1)</source>
        <translation>Repères (%1)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HeatLegend</name>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Error in sRGB codes</source>
        <translation>Erreur en niveaux sRGB</translation>
    </message>
    <message>
        <source>Gain ×%1</source>
        <translation>Gain ×%1</translation>
    </message>
    <message>
        <source>Black is no error; the brightest is %1 codes or more</source>
        <translation>Noir&#xa0;: aucune erreur&#xa0;; le plus clair&#xa0;: un écart en niveaux de %1 ou plus</translation>
    </message>
    <message>
        <source>Tolerance %1</source>
        <translation>Tolérance %1</translation>
    </message>
    <message>
        <source>%1 is beyond this scale →</source>
        <extracomment>%1 is &quot;Tolerance 0.5&quot;.</extracomment>
        <translation>%1 dépasse cette échelle →</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HeightGrip</name>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Drag to change the height</source>
        <translation>Faites glisser pour modifier la hauteur</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>The whole picture, in sRGB. Click to show where it clips.</source>
        <translation>L’image entière, en sRGB. Cliquez pour voir où elle est écrêtée.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HistoryList</name>
    <message>
        <source>&amp;New snapshot</source>
        <translation>&amp;Nouvel instantané</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Click a step to see the picture as it was then</source>
        <translation>Cliquez sur une étape pour voir l’image telle qu’elle était alors</translation>
    </message>
    <message>
        <source>A snapshot of “%1”</source>
        <translation>Un instantané de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Compare with current</source>
        <translation>&amp;Comparer à l’état actuel</translation>
    </message>
    <message>
        <source>&amp;Rename snapshot</source>
        <translation>&amp;Renommer l’instantané</translation>
    </message>
    <message>
        <source>Re&amp;move snapshot</source>
        <translation>&amp;Supprimer l’instantané</translation>
    </message>
    <message>
        <source>Make a &amp;snapshot</source>
        <translation>Créer un &amp;instantané</translation>
    </message>
    <message>
        <source>The snapshot&apos;s name</source>
        <translation>Le nom de l’instantané</translation>
    </message>
</context>
<context>
    <name>calotype::gui::InfoPanel</name>
    <message>
        <source>Camera</source>
        <translation>Appareil</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>ISO %1</source>
        <translation>%1 ISO</translation>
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
        <translation>Historique</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::LensControl</name>
    <message>
        <source>%1
Click to choose a lens.</source>
        <translation>%1
Cliquez pour choisir un objectif.</translation>
    </message>
    <message>
        <source>Custom profile</source>
        <translation>Profil personnalisé</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>Aucun profil</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>No lens found</source>
        <translation>Aucun objectif trouvé</translation>
    </message>
    <message>
        <source>The lens is looked up when this is switched on.</source>
        <translation>L’objectif est recherché à l’activation du module.</translation>
    </message>
    <message>
        <source>distortion</source>
        <translation>distorsion</translation>
    </message>
    <message>
        <source>vignetting</source>
        <translation>vignetage</translation>
    </message>
    <message>
        <source>fringes</source>
        <translation>franges</translation>
    </message>
    <message>
        <source>Choose a lens, or correct by hand.</source>
        <translation>Choisissez un objectif, ou corrigez à la main.</translation>
    </message>
    <message>
        <source>Measured: %1.</source>
        <translation>Mesures&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing else is known of it.</source>
        <translation>Rien d’autre n’est connu à son sujet.</translation>
    </message>
    <message>
        <source>A fisheye, so its lines stay curved. %1</source>
        <translation>C’est un fisheye&#xa0;: ses lignes restent courbes. %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::LensDialog</name>
    <message>
        <source>Choose a lens</source>
        <translation>Choisir un objectif</translation>
    </message>
    <message>
        <source>Search, such as: nikon 24-70</source>
        <translation>Rechercher, par exemple&#xa0;: nikon 24-70</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Use this lens</source>
        <translation>Utiliser cet objectif</translation>
    </message>
    <message>
        <source>Automatic: the lens that the photo names</source>
        <translation>Automatique&#xa0;: l’objectif indiqué par la photo</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>Aucun profil</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Lists the lenses with all of these words in their name</source>
        <translation>Liste les objectifs dont le nom contient tous ces mots</translation>
    </message>
    <message>
        <source>Lenses</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>The measurements of the chosen lens correct the picture</source>
        <translation>Les mesures de l’objectif choisi corrigent l’image</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Loupe</name>
    <message>
        <source>No photo to show</source>
        <translation>Aucune photo à afficher</translation>
    </message>
    <message>
        <source>This photo cannot be opened</source>
        <translation>Impossible d’ouvrir cette photo</translation>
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
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation>&amp;Photo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Soft p&amp;roof</source>
        <translation>Épre&amp;uvage écran</translation>
    </message>
    <message>
        <source>Display &amp;profile</source>
        <translation>Profil &amp;d’écran</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>Périp&amp;hérique</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>&amp;Labo</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>%1 – Calotype</source>
        <translation>%1 – Calotype</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MaskEditor</name>
    <message>
        <source>There is no mask to paste. Copy one from its menu first.</source>
        <translation>Il n’y a pas de masque à coller. Copiez-en d’abord un depuis son menu.</translation>
    </message>
    <message>
        <source>The clipboard: %1</source>
        <translation>Le presse-papiers&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MaskList</name>
    <message>
        <source>Rename, duplicate, copy or delete</source>
        <translation>Renommer, dupliquer, copier ou supprimer</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Duplicate and &amp;invert</source>
        <translation>Dupliquer et &amp;inverser</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Copy &amp;all masks</source>
        <translation>Copier &amp;tous les masques</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Delete its mask</source>
        <translation>&amp;Supprimer son masque</translation>
    </message>
    <message>
        <source>Rename the mask</source>
        <translation>Renommer le masque</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What this shape does to those above it</source>
        <translation>L’effet de cette forme sur celles du dessus</translation>
    </message>
    <message>
        <source>Invert this shape</source>
        <translation>Inverser cette forme</translation>
    </message>
    <message>
        <source>Delete this shape  (Del)</source>
        <translation>Supprimer cette forme  (Suppr)</translation>
    </message>
    <message>
        <source>Click to change what this mask does, and where</source>
        <translation>Cliquez pour changer ce que fait ce masque, et où</translation>
    </message>
    <message>
        <source>Draw another shape, which widens the mask, is cut out of it, or narrows it to where both are</source>
        <translation>Dessiner une autre forme, qui élargit le masque, en est retirée ou le limite à leur intersection</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MaskTool</name>
    <message>
        <source>Add a shape to limit it to a part of the picture.</source>
        <translation>Ajoutez une forme pour le limiter à une partie de l’image.</translation>
    </message>
    <message>
        <source>Choose a kind of mask.</source>
        <translation>Choisissez un type de masque.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MasksPage</name>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Add the masks that were copied from another photo</source>
        <translation>Ajouter les masques copiés depuis une autre photo</translation>
    </message>
    <message>
        <source>New mask: %1
%2</source>
        <translation>Nouveau masque&#xa0;: %1
%2</translation>
    </message>
    <message>
        <source>Reset the sliders, and keep the mask</source>
        <translation>Réinitialiser les curseurs et garder le masque</translation>
    </message>
    <message>
        <source>Refine and blend</source>
        <translation>Affiner et fusionner</translation>
    </message>
    <message>
        <source>This version cannot use the mask: %1</source>
        <translation>Cette version ne peut pas utiliser le masque&#xa0;: %1</translation>
    </message>
    <message>
        <source>Make a mask, and then move the sliders for it.</source>
        <translation>Créez un masque, puis déplacez ses curseurs.</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Réglages</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MediumRows</name>
    <message>
        <source>Fit</source>
        <comment>fit the picture to a print size</comment>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>Black point compensation</source>
        <translation>Compensation du point noir</translation>
    </message>
    <message>
        <source>Scales the picture, up or down, to fit the sheet lying or standing</source>
        <translation>Agrandit ou réduit l’image pour qu’elle tienne sur la feuille, en paysage ou en portrait</translation>
    </message>
    <message>
        <source>Print width</source>
        <translation>Largeur du tirage</translation>
    </message>
    <message>
        <source>Print height</source>
        <translation>Hauteur du tirage</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>in</source>
        <comment>inches</comment>
        <translation>po</translation>
    </message>
    <message>
        <source>ppi</source>
        <translation>ppp</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>a picture on paper</comment>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>at</source>
        <comment>30 × 20 cm at 300 ppi</comment>
        <translation>à</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>A screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Glossy paper</source>
        <translation>Papier brillant</translation>
    </message>
    <message>
        <source>Matte paper</source>
        <translation>Papier mat</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Forte</translation>
    </message>
    <message>
        <source>Sharpen for</source>
        <translation>Accentuer pour</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intention</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Résolution</translation>
    </message>
    <message>
        <source>Pixels for each inch of paper</source>
        <translation>Pixels par pouce de papier</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>The unit of the width and the height</source>
        <translation>L’unité de la largeur et de la hauteur</translation>
    </message>
    <message>
        <source>Makes up for the sharpness that scaling and printing take away</source>
        <translation>Compense la netteté perdue au redimensionnement et au tirage</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>How strongly the export is sharpened</source>
        <translation>La force de l’accentuation de l’export</translation>
    </message>
    <message>
        <source>What becomes of colours that the profile cannot hold. The soft proof uses the same.</source>
        <translation>Ce que deviennent les couleurs hors du profil. L’épreuvage écran fait de même.</translation>
    </message>
    <message>
        <source>Keeps shadow detail on paper whose black is not deep</source>
        <translation>Garde les détails des ombres sur un papier au noir peu profond</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ModuleList</name>
    <message>
        <source>No tool goes by that name.</source>
        <translation>Aucun outil ne porte ce nom.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Curves and tone</source>
        <translation>Courbes et tonalité</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Détail</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Optique</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Géométrie</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtres</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Appareil</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Show each module&apos;s name, switch and buttons</source>
        <translation>Afficher le nom, l’interrupteur et les boutons de chaque module</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ModulePanel</name>
    <message>
        <source>View this module&apos;s output alone  (V)</source>
        <translation>Voir seulement la sortie de ce module  (V)</translation>
    </message>
    <message>
        <source>Presets for this module</source>
        <translation>Préréglages de ce module</translation>
    </message>
    <message>
        <source>Limit it with a mask, or set its opacity and blend mode</source>
        <translation>Le limiter par un masque, ou régler son opacité et son mode de fusion</translation>
    </message>
    <message>
        <source>Remove this copy</source>
        <translation>Supprimer cette copie</translation>
    </message>
    <message>
        <source>Apply it a second time, with values of its own</source>
        <translation>L’appliquer une seconde fois, avec ses propres valeurs</translation>
    </message>
    <message>
        <source>Reset it to how the photo opened</source>
        <translation>Le remettre dans l’état initial de la photo</translation>
    </message>
    <message>
        <source>%1
Right-click to sweep it.</source>
        <translation>%1
Clic droit pour le balayer.</translation>
    </message>
    <message>
        <source>View the output &amp;alone</source>
        <translation>Voir seulement la &amp;sortie</translation>
    </message>
    <message>
        <source>&amp;Presets…</source>
        <translation>&amp;Préréglages…</translation>
    </message>
    <message>
        <source>&amp;Mask…</source>
        <translation>&amp;Masque…</translation>
    </message>
    <message>
        <source>Sweep “%1”</source>
        <translation>Balayer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>replaced by %1</source>
        <translation>remplacé par %1</translation>
    </message>
    <message>
        <source>%1 cannot read its file</source>
        <translation>%1 ne peut pas lire son fichier</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ModuleTable</name>
    <message>
        <source>Largest error %1 codes, mean %2
%3 of the pixels are past the tolerance</source>
        <translation>Erreur max. en niveaux&#xa0;: %1, moyenne&#xa0;: %2
%3 des pixels sont hors tolérance</translation>
    </message>
    <message>
        <source>Each module’s error</source>
        <translation>L’erreur de chaque module</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Own error</source>
        <translation>Erreur propre</translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation>Cumulée</translation>
    </message>
    <message>
        <source>The largest error in codes, with both devices fed the same input</source>
        <translation>L’erreur maximale en niveaux, les deux périphériques recevant la même entrée</translation>
    </message>
    <message>
        <source>The largest error in codes, with each device making its own input</source>
        <translation>L’erreur maximale en niveaux, chaque périphérique produisant sa propre entrée</translation>
    </message>
    <message>
        <source>Measured after %1, which magnifies it</source>
        <translation>Mesurée après %1, qui l’amplifie</translation>
    </message>
    <message>
        <source>The first module to diverge</source>
        <translation>Le premier module à diverger</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Navigator</name>
    <message>
        <source>Navigator</source>
        <translation>Navigation</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ObstaclePage</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Compare history steps</source>
        <translation>Comparer des étapes de l’historique</translation>
    </message>
    <message>
        <source>The module, kernel, call and driver, to copy into a bug report</source>
        <translation>Le module, le noyau, l’appel et le pilote, à copier dans un rapport de bug</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Offers</name>
    <message>
        <source>Use the embedded &amp;JPEG</source>
        <translation>Utiliser le &amp;JPEG intégré</translation>
    </message>
    <message>
        <source>&amp;Take them over</source>
        <translation>Les &amp;reprendre</translation>
    </message>
    <message>
        <source>It holds a JPEG of %1, which has less range than the raw.</source>
        <translation>Il contient un JPEG de %1, qui a moins de dynamique que le RAW.</translation>
    </message>
    <message>
        <source>This photo has settings from another editor.</source>
        <translation>Cette photo a des réglages d’un autre logiciel.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PairView</name>
    <message>
        <source>Marks go to the right photo.   ← → another   ·   ↑ it is the better one   ·   ↓ swap   ·   Z zoom   ·   Esc leave</source>
        <translation>Le marquage va à la photo de droite.   ← → une autre   ·   ↑ c’est la meilleure   ·   ↓ permuter   ·   Z zoom   ·   Échap quitter</translation>
    </message>
    <message>
        <source>Two photos side by side</source>
        <translation>Deux photos côte à côte</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PhotoCellPainter</name>
    <message>
        <source>Embedded JPEG</source>
        <translation>JPEG intégré</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copie %1</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Aucun libellé</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Retenue</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetée</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisible</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PhotoList</name>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Filmstrip</source>
        <translation>Pellicule</translation>
    </message>
    <message>
        <source>No photo passes the filter. Ctrl+L shows them all.</source>
        <translation>Aucune photo ne correspond au filtre. Ctrl+L les affiche toutes.</translation>
    </message>
    <message>
        <source>There are no photos in this folder or below it.</source>
        <translation>Il n’y a aucune photo dans ce dossier ni dans ses sous-dossiers.</translation>
    </message>
    <message>
        <source>There are no photos in this folder. Tick “Subfolders” to look deeper.</source>
        <translation>Il n’y a aucune photo dans ce dossier. Cochez «&#xa0;Sous-dossiers&#xa0;» pour chercher plus loin.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PictureView</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>Fit (%1)</source>
        <translation>Ajuster (%1)</translation>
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
        <translation>Le pixel sous la souris</translation>
    </message>
    <message>
        <source>Worst pixel here: %1, %2</source>
        <translation>Pire pixel ici&#xa0;: %1, %2</translation>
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
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périphérique</translation>
    </message>
    <message>
        <source>Memory for pictures</source>
        <translation>Mémoire pour les images</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language of the window. It changes no edit.</source>
        <translation>La langue de l’interface. Elle ne change aucune retouche.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>All but English are machine-translated.</source>
        <translation>Toutes, sauf l’anglais, sont traduites automatiquement.</translation>
    </message>
    <message>
        <source>It changes when Calotype next starts.</source>
        <translation>Elle changera au prochain lancement de Calotype.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>OpenCL failed, and the CPU has taken over.</source>
        <translation>OpenCL a échoué, et le CPU a pris le relais.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>OpenCL device</source>
        <translation>Périphérique OpenCL</translation>
    </message>
    <message>
        <source>A smaller budget may be slower. It never changes the picture.</source>
        <translation>Un budget plus petit peut ralentir le calcul. Il ne change jamais l’image.</translation>
    </message>
    <message>
        <source>Automatic is a quarter of the computer&apos;s memory, up to 4 GB</source>
        <translation>Automatique&#xa0;: un quart de la mémoire de l’ordinateur, jusqu’à 4 Go</translation>
    </message>
    <message>
        <source>Automatic is half of the device&apos;s memory, up to 8 GB</source>
        <translation>Automatique&#xa0;: la moitié de la mémoire du périphérique, jusqu’à 8 Go</translation>
    </message>
    <message>
        <source>As for the CPU</source>
        <translation>Comme pour le CPU</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Run self-test</source>
        <translation>Lancer l’autotest</translation>
    </message>
    <message>
        <source>Failures…</source>
        <translation>Échecs…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetDialog</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>New preset</source>
        <translation>Nouveau préréglage</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifiés</translation>
    </message>
    <message>
        <source>Changed, but seldom right for another photo</source>
        <translation>Modifiés, mais rarement adaptés à une autre photo</translation>
    </message>
    <message>
        <source>As the photo opened</source>
        <translation>Dans leur état initial</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (désactivé)</translation>
    </message>
    <message>
        <source>Tick what the preset should set.</source>
        <translation>Cochez ce que le préréglage doit régler.</translation>
    </message>
    <message>
        <source>You have a preset of that name. It will be kept among the deleted ones.</source>
        <translation>Vous avez un préréglage de ce nom. Il sera conservé parmi les préréglages supprimés.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>The preset is listed under this name</source>
        <translation>Le préréglage est listé sous ce nom</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetList</name>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Les vôtres</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégrés</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>illisible</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Point at a preset to try it on the picture, and click to apply it</source>
        <translation>Survolez un préréglage pour l’essayer sur l’image, cliquez pour l’appliquer</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetPanel</name>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>Try pre&amp;sets</source>
        <translation>E&amp;ssayer les préréglages</translation>
    </message>
    <message>
        <source>&amp;New preset…</source>
        <translation>&amp;Nouveau préréglage…</translation>
    </message>
    <message>
        <source>Import or restore presets</source>
        <translation>Importer ou restaurer des préréglages</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>&amp;Save as a preset…</source>
        <translation>&amp;Enregistrer comme préréglage…</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>Importer des préréglages</translation>
    </message>
    <message>
        <source>Presets (*.json *.xmp);;All files (*)</source>
        <translation>Préréglages (*.json *.xmp);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetRow</name>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>&amp;Préréglage</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Save the export settings</source>
        <translation>Enregistrer les réglages d’export</translation>
    </message>
    <message>
        <source>Name (a preset of yours with that name is replaced)</source>
        <translation>Nom (remplace votre préréglage du même nom)</translation>
    </message>
    <message>
        <source>Fills in the settings below</source>
        <translation>Remplit les réglages ci-dessous</translation>
    </message>
    <message>
        <source>Keep these settings under a name</source>
        <translation>Garder ces réglages sous un nom</translation>
    </message>
    <message>
        <source>Delete the chosen preset</source>
        <translation>Supprimer le préréglage choisi</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetSaver</name>
    <message>
        <source>Export the preset</source>
        <translation>Exporter le préréglage</translation>
    </message>
    <message>
        <source>Presets (*.json)</source>
        <translation>Préréglages (*.json)</translation>
    </message>
    <message>
        <source>is a photo or its edit, which a preset never replaces</source>
        <translation>est une photo ou sa retouche, qu’un préréglage ne remplace jamais</translation>
    </message>
    <message>
        <source>Saved the preset as %1</source>
        <translation>Préréglage enregistré sous %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetShelf</name>
    <message>
        <source>A preset of that name cannot be read, so it is not replaced.</source>
        <translation>Un préréglage de ce nom est illisible, et n’est donc pas remplacé.</translation>
    </message>
    <message>
        <source>Saved the preset “%1”.</source>
        <translation>Préréglage «&#xa0;%1&#xa0;» enregistré.</translation>
    </message>
    <message>
        <source>Imported the preset “%1”.</source>
        <translation>Préréglage «&#xa0;%1&#xa0;» importé.</translation>
    </message>
    <message>
        <source>Deleted the preset “%1”. The menu above the presets can restore it.</source>
        <translation>Préréglage «&#xa0;%1&#xa0;» supprimé. Le menu au-dessus des préréglages permet de le restaurer.</translation>
    </message>
    <message>
        <source>Restored the preset “%1”.</source>
        <translation>Préréglage «&#xa0;%1&#xa0;» restauré.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ProfilePage</name>
    <message>
        <source>The modules on each device</source>
        <translation>Les modules sur chaque périphérique</translation>
    </message>
    <message>
        <source>What to profile</source>
        <translation>Zone à profiler</translation>
    </message>
    <message>
        <source>Profile what the canvas shows, or the whole picture at full size, as an export computes it.</source>
        <translation>Profiler ce qui est affiché, ou l’image entière en pleine taille, telle qu’un export la calcule.</translation>
    </message>
    <message>
        <source>Visible region</source>
        <translation>Région visible</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>Image entière</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Export trace</source>
        <translation>Exporter la trace</translation>
    </message>
    <message>
        <source>Chrome trace (*.json)</source>
        <translation>Trace Chrome (*.json)</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Périmé</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Recherche des périphériques…</translation>
    </message>
    <message>
        <source>Profile times each module alone, on the CPU and on every OpenCL device.</source>
        <translation>Profiler chronomètre chaque module seul, sur le CPU et sur chaque périphérique OpenCL.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 a échoué&#xa0;: %2</translation>
    </message>
    <message>
        <source>Profiling %1…</source>
        <translation>Profilage de %1…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Arrêté</translation>
    </message>
    <message>
        <source>Medians of %1 runs without the cache</source>
        <translation>Médianes de %1 passes sans le cache</translation>
    </message>
    <message>
        <source>What each module costs on each device</source>
        <translation>Ce que coûte chaque module sur chaque périphérique</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Profiler</name>
    <message>
        <source>the CPU had to take over</source>
        <translation>le CPU a dû prendre le relais</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>la mémoire est insuffisante</translation>
    </message>
    <message>
        <source>a trace needs a name that ends in .json and is not a sidecar&apos;s</source>
        <translation>le nom d’une trace doit se terminer par .json et ne pas être celui d’un fichier annexe</translation>
    </message>
    <message>
        <source>no device could be profiled</source>
        <translation>aucun périphérique n’a pu être profilé</translation>
    </message>
    <message>
        <source>OpenCL is left out, since its driver crashed</source>
        <translation>OpenCL est omis, car son pilote a planté</translation>
    </message>
    <message>
        <source>No OpenCL device</source>
        <translation>Aucun périphérique OpenCL</translation>
    </message>
    <message>
        <source>%1 was not written: its profile was stopped.</source>
        <translation>%1 n’a pas été écrit&#xa0;: son profilage a été arrêté.</translation>
    </message>
    <message>
        <source>Wrote %1. Perfetto opens it.</source>
        <translation>%1 a été écrit. Perfetto peut l’ouvrir.</translation>
    </message>
    <message>
        <source>%1 failed, and is left out.</source>
        <translation>%1 a échoué, et est omis.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RangeBar</name>
    <message>
        <source>Sweep</source>
        <translation>Balayer</translation>
    </message>
    <message>
        <source>and</source>
        <translation>et</translation>
    </message>
    <message>
        <source>No second parameter</source>
        <translation>Pas de second paramètre</translation>
    </message>
    <message>
        <source>Narrow</source>
        <translation>Resserrer</translation>
    </message>
    <message>
        <source>Try finer steps around the highlighted cell  (N)</source>
        <translation>Essayer des pas plus fins autour de la case en surbrillance  (N)</translation>
    </message>
    <message>
        <source>Full range</source>
        <translation>Toute la plage</translation>
    </message>
    <message>
        <source>Go back to the sliders&apos; whole range</source>
        <translation>Revenir à la plage complète des curseurs</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Leave with nothing changed  (Esc)</source>
        <translation>Quitter sans rien changer  (Échap)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RecentFolders</name>
    <message>
        <source>&amp;Recent folders</source>
        <translation>Dossiers &amp;récents</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RetouchPage</name>
    <message>
        <source>Find source</source>
        <translation>Source auto</translation>
    </message>
    <message>
        <source>Propose a source for the spot as it is now</source>
        <translation>Proposer une source pour la zone telle qu’elle est</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete the selected spot  (Del)</source>
        <translation>Supprimer la zone sélectionnée  (Suppr)</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Tout suppr.</translation>
    </message>
    <message>
        <source>Delete every spot</source>
        <translation>Supprimer toutes les zones</translation>
    </message>
    <message>
        <source>Click a spot, or paint over a longer blemish. The wheel sets the size.</source>
        <translation>Cliquez sur une tache, ou peignez sur un défaut plus long. La molette règle la taille.</translation>
    </message>
    <message>
        <source>Drag the spot, its edge or its source. Ctrl-click starts one on top of it.</source>
        <translation>Faites glisser la zone, son bord ou sa source. Ctrl+clic en crée une par-dessus.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RightPanel</name>
    <message>
        <source>Find a tool  (Ctrl+F)</source>
        <translation>Chercher un outil  (Ctrl+F)</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Tout réinitialiser</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>R %1      G %2      B %3</source>
        <translation>R %1      V %2      B %3</translation>
    </message>
    <message>
        <source>Shows only the tools that go by these words, here or in other editors</source>
        <translation>N’affiche que les outils ainsi nommés, ici ou dans d’autres logiciels</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ScopeArea</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Forme d’onde</translation>
    </message>
    <message>
        <source>The luma of each column of the picture, in percent of sRGB.</source>
        <translation>La luma de chaque colonne de l’image, en pourcentage du sRGB.</translation>
    </message>
    <message>
        <source>RGB parade</source>
        <translation>Parade RVB</translation>
    </message>
    <message>
        <source>Red, green and blue of each column of the picture, in percent of sRGB.</source>
        <translation>Le rouge, le vert et le bleu de chaque colonne de l’image, en pourcentage du sRGB.</translation>
    </message>
    <message>
        <source>Vectorscope</source>
        <translation>Vectorscope</translation>
    </message>
    <message>
        <source>Hue goes round, and saturation outwards. Boxes mark colour bars at 75%, and rings at 100%. Skin lies along the line between red and yellow.</source>
        <translation>La teinte fait le tour, et la saturation croît vers l’extérieur. Les carrés marquent les barres de couleur à 75&#xa0;%, et les anneaux à 100&#xa0;%. La peau suit la ligne entre le rouge et le jaune.</translation>
    </message>
    <message>
        <source>Next scope</source>
        <translation>Graphique suivant</translation>
    </message>
    <message>
        <source>2×</source>
        <translation>2×</translation>
    </message>
    <message>
        <source>Magnify the trace</source>
        <translation>Agrandir le tracé</translation>
    </message>
    <message>
        <source>%1  (H goes to the next)</source>
        <translation>%1  (H passe au suivant)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ScoreBar</name>
    <message>
        <source>The noise&apos;s standard deviation, in 8-bit sRGB codes</source>
        <translation>L’écart type du bruit, en niveaux sRGB 8 bits</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>graine</translation>
    </message>
    <message>
        <source>The same seed gives the same noise</source>
        <translation>La même graine donne le même bruit</translation>
    </message>
    <message>
        <source>Save best as preset…</source>
        <translation>Meilleur en préréglage…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Score the cells by PSNR and SSIM: against this photo, after adding noise to a copy, or against a second photo of the same size.</source>
        <translation>Évaluer les cases par PSNR et SSIM&#xa0;: par rapport à cette photo, après ajout de bruit à une copie, ou par rapport à une seconde photo de même taille.</translation>
    </message>
    <message>
        <source>No scores</source>
        <translation>Aucun score</translation>
    </message>
    <message>
        <source>Score with added noise</source>
        <translation>Évaluer avec bruit ajouté</translation>
    </message>
    <message>
        <source>Score against a photo…</source>
        <translation>Évaluer d’après une photo…</translation>
    </message>
    <message>
        <source>The score that tells the best cell</source>
        <translation>Le score qui désigne la meilleure case</translation>
    </message>
    <message>
        <source>Best by PSNR</source>
        <translation>Meilleur PSNR</translation>
    </message>
    <message>
        <source>Best by SSIM</source>
        <translation>Meilleur SSIM</translation>
    </message>
    <message>
        <source>Keep the best cell&apos;s settings of the swept modules as a preset</source>
        <translation>Garder comme préréglage les réglages de la meilleure case pour les modules balayés</translation>
    </message>
    <message>
        <source>Choose the reference</source>
        <translation>Choisir la référence</translation>
    </message>
    <message>
        <source>Photos (%1);;All files (*)</source>
        <translation>Photos (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Score against %1</source>
        <translation>Évaluer d’après %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SearchBox</name>
    <message>
        <source>End the search  (Esc)</source>
        <translation>Quitter la recherche  (Échap)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SelfTestDialog</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>Autotest</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Checking each OpenCL kernel against the CPU…</source>
        <translation>Vérification de chaque noyau OpenCL par rapport au CPU…</translation>
    </message>
    <message>
        <source>You can go on editing meanwhile.</source>
        <translation>Vous pouvez continuer à retoucher pendant ce temps.</translation>
    </message>
    <message>
        <source>All %1 kernels passed.</source>
        <translation>Les %1 noyaux ont réussi le test.</translation>
    </message>
    <message>
        <source>Set aside: %1. The CPU does that work on this driver.</source>
        <translation>Mis à l’écart&#xa0;: %1. Avec ce pilote, le CPU s’en charge.</translation>
    </message>
    <message>
        <source>%1 of %2 kernels passed.</source>
        <translation>Noyaux ayant réussi le test&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>The self-test could not run.</source>
        <translation>L’autotest n’a pas pu s’exécuter.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShapeTool</name>
    <message>
        <source>Paint. Alt erases, the wheel sets the size, and Space pans.</source>
        <translation>Peignez. Alt efface, la molette règle la taille et Espace déplace la vue.</translation>
    </message>
    <message>
        <source>Drag from where it acts fully to where it ends. Shift keeps it level.</source>
        <translation>Faites glisser du plein effet à la fin de l’effet. Maj le garde droit.</translation>
    </message>
    <message>
        <source>Drag the middle to move it, an end to turn it, or a line to widen it.</source>
        <translation>Faites glisser le centre pour le déplacer, un bout pour le tourner, une ligne pour l’élargir.</translation>
    </message>
    <message>
        <source>Click each corner. Click the first again, or press Enter, to close it.</source>
        <translation>Cliquez sur chaque sommet. Pour fermer, recliquez sur le premier ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Drag a corner, or a side for a new one. Double-click a corner to remove it.</source>
        <translation>Faites glisser un sommet, ou un côté pour en créer un. Un double-clic supprime un sommet.</translation>
    </message>
    <message>
        <source>Drag outward from the middle. Shift keeps it round.</source>
        <translation>Faites glisser du centre vers l’extérieur. Maj le garde rond.</translation>
    </message>
    <message>
        <source>Drag inside to move it, a handle to size it, or the outline to turn it.</source>
        <translation>Faites glisser l’intérieur pour le déplacer, une poignée pour sa taille, le contour pour le tourner.</translation>
    </message>
    <message>
        <source>Click a colour, or drag a box over it. Shift adds another.</source>
        <translation>Cliquez sur une couleur, ou encadrez-la. Maj en ajoute une autre.</translation>
    </message>
    <message>
        <source>Click a tone, or drag a box over the tones to take.</source>
        <translation>Cliquez sur un ton, ou encadrez les tons à sélectionner.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Shoot</name>
    <message>
        <source>%1 (embedded JPEG)</source>
        <translation>%1 (JPEG intégré)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (copie %2)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShootCommands</name>
    <message>
        <source>Marking</source>
        <translation>Marquage</translation>
    </message>
    <message>
        <source>Select the photos that should get this one&apos;s settings: Ctrl+A, or Shift and an arrow.</source>
        <translation>Sélectionnez les photos qui doivent recevoir les réglages de celle-ci&#xa0;: Ctrl+A, ou Maj et une flèche.</translation>
    </message>
    <message>
        <source>Syncing</source>
        <translation>Synchronisation</translation>
    </message>
    <message>
        <source>Copied the settings of %1. Ctrl+V pastes them.</source>
        <translation>Réglages de %1 copiés. Ctrl+V les colle.</translation>
    </message>
    <message>
        <source>Sync settings</source>
        <translation>Synchroniser les réglages</translation>
    </message>
    <message>
        <source>Copy settings</source>
        <translation>Copier les réglages</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Collage</translation>
    </message>
    <message>
        <source>Adjusting</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>Taking over settings</source>
        <translation>Reprise des réglages</translation>
    </message>
    <message>
        <source>it has no XMP with settings from another program that are not in its pixels already</source>
        <translation>il n’a pas de XMP contenant des réglages d’un autre logiciel qui ne soient pas déjà appliqués à ses pixels</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Making virtual copies</source>
        <translation>Création de copies virtuelles</translation>
    </message>
    <message>
        <source>No photo is rejected, but for any whose virtual copies you have kept.</source>
        <translation>Aucune photo n’est rejetée, hormis celles dont vous auriez gardé des copies virtuelles.</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>Mettre à la corbeille</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>Mettre %1 à la corbeille&#xa0;?</translation>
    </message>
    <message>
        <source>Move %1 photos to the trash?</source>
        <translation>Mettre %1 photos à la corbeille&#xa0;?</translation>
    </message>
    <message>
        <source>Edits, virtual copies and a raw&apos;s JPEG go along. Ctrl+Z brings all back.</source>
        <translation>Les retouches, les copies virtuelles et le JPEG d’un RAW y vont aussi. Ctrl+Z restaure tout.</translation>
    </message>
    <message>
        <source>The original stays.</source>
        <translation>L’original est conservé.</translation>
    </message>
    <message>
        <source>Moving to the trash</source>
        <translation>Mise à la corbeille</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShootWork</name>
    <message>
        <source>%1 photos</source>
        <translation>%1 photos</translation>
    </message>
    <message>
        <source>%1: %2 of %3 photos done.</source>
        <translation>%1&#xa0;: photos traitées, %2 sur %3.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShortcutSheet</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>On a slider</source>
        <translation>Sur un curseur</translation>
    </message>
    <message>
        <source>One step; with Shift, ten</source>
        <translation>Un pas&#xa0;; dix avec Maj</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>Saisir une valeur</translation>
    </message>
    <message>
        <source>On a curve</source>
        <translation>Sur une courbe</translation>
    </message>
    <message>
        <source>Next point</source>
        <translation>Point suivant</translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation>Déplacer le point</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Ajouter un point</translation>
    </message>
    <message>
        <source>Remove the point</source>
        <translation>Supprimer le point</translation>
    </message>
    <message>
        <source>On the picture</source>
        <translation>Sur l’image</translation>
    </message>
    <message>
        <source>Previous or next photo</source>
        <translation>Photo précédente ou suivante</translation>
    </message>
    <message>
        <source>Hold to pan within a tool</source>
        <translation>Maintenir pour déplacer la vue dans un outil</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SideChoice</name>
    <message>
        <source>OpenCL is off after a crash</source>
        <translation>OpenCL est désactivé après un plantage</translation>
    </message>
    <message>
        <source>Install your GPU’s OpenCL driver, and start Calotype again.</source>
        <translation>Installez le pilote OpenCL de votre GPU, puis relancez Calotype.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is no OpenCL device to compare with</source>
        <translation>Il n’y a aucun périphérique OpenCL à comparer</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SoftProofMenu</name>
    <message>
        <source>&amp;Soft proof</source>
        <translation>É&amp;preuvage écran</translation>
    </message>
    <message>
        <source>&amp;Gamut warning</source>
        <translation>Alerte de &amp;gamut</translation>
    </message>
    <message>
        <source>&amp;Paper white and ink black</source>
        <translation>&amp;Blanc du papier et noir de l’encre</translation>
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
        <translation>Profil ICC…</translation>
    </message>
    <message>
        <source>&amp;Black point compensation</source>
        <translation>&amp;Compensation du point noir</translation>
    </message>
    <message>
        <source>Profile to proof</source>
        <translation>Profil à simuler</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm);;All files (*)</source>
        <translation>Profils ICC (*.icc *.icm);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>There is no soft proof. %1</source>
        <translation>Pas d’épreuvage écran. %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::StatusBar</name>
    <message>
        <source>The time to compute the draft that follows the hand, and then the exact picture. T shows where it goes.</source>
        <translation>Le temps de calcul de l’ébauche qui suit le geste, puis de l’image exacte. T en montre le détail.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périphérique</translation>
    </message>
    <message>
        <source>Choose the device that computes the picture</source>
        <translation>Choisir le périphérique qui calcule l’image</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>Draft %1</source>
        <translation>Ébauche %1</translation>
    </message>
    <message>
        <source>Exact %1</source>
        <translation>Exact %1</translation>
    </message>
    <message>
        <source>Refining…</source>
        <translation>Affinage…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SweepJob</name>
    <message>
        <source>There is not enough memory for this sweep.</source>
        <translation>La mémoire est insuffisante pour ce balayage.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SweepView</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>Sortie de %1</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Fait&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Scored on %1</source>
        <translation>Évalué sur %1</translation>
    </message>
    <message>
        <source>Click a cell to use it</source>
        <translation>Cliquez sur une case pour l’utiliser</translation>
    </message>
    <message>
        <source>Z switches between fit and 100%</source>
        <translation>Z bascule entre Ajuster et 100&#xa0;%</translation>
    </message>
    <message>
        <source>&amp;Sweep the slider</source>
        <translation>&amp;Balayer le curseur</translation>
    </message>
    <message>
        <source>&amp;View the module&apos;s output alone</source>
        <translation>Voir seulement la &amp;sortie du module</translation>
    </message>
</context>
<context>
    <name>calotype::gui::TabbedControls</name>
    <message>
        <source>Chooses the sliders to show. Those of all tabs act on the picture.</source>
        <translation>Choisit les curseurs affichés. Ceux de tous les onglets agissent sur l’image.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::TaskProgress</name>
    <message>
        <source>%1 more failed too.</source>
        <translation>Autres échecs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
</context>
<context>
    <name>calotype::gui::TimingPanel</name>
    <message>
        <source>Timing</source>
        <translation>Chronométrage</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>&amp;Chronométrage</translation>
    </message>
    <message>
        <source>E&amp;xport trace…</source>
        <translation>E&amp;xporter la trace…</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Rendus</translation>
    </message>
    <message>
        <source>What the recent frames cost</source>
        <translation>Le coût des rendus récents</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Périphériques</translation>
    </message>
    <message>
        <source>The profile of each module on each device</source>
        <translation>Le profilage de chaque module sur chaque périphérique</translation>
    </message>
    <message>
        <source>Time each module alone on every device  (Shift+T)</source>
        <translation>Chronométrer chaque module seul sur chaque périphérique  (Maj+T)</translation>
    </message>
    <message>
        <source>Export trace…</source>
        <translation>Exporter la trace…</translation>
    </message>
    <message>
        <source>Write the profile&apos;s timeline as Chrome trace JSON, for Perfetto</source>
        <translation>Écrire la chronologie du profilage en trace Chrome JSON, pour Perfetto</translation>
    </message>
    <message>
        <source>Hide the timing panel  (T)</source>
        <translation>Masquer le panneau de chronométrage  (T)</translation>
    </message>
    <message>
        <source>Stop &amp;profiling</source>
        <translation>Arrêter le p&amp;rofilage</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <comment>verb: measure the times</comment>
        <translation>P&amp;rofiler</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Profile</source>
        <comment>verb: measure the times</comment>
        <translation>Profiler</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ToolPage</name>
    <message>
        <source>Back to the other tools  (Esc)</source>
        <translation>Retour aux autres outils  (Échap)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ViewBar</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Drag the frame to crop, or outside it to rotate.</source>
        <translation>Faites glisser le cadre pour recadrer, ou l’extérieur pour pivoter.</translation>
    </message>
    <message>
        <source>Draw along something that should be level or upright.</source>
        <translation>Tracez le long de ce qui devrait être horizontal ou vertical.</translation>
    </message>
    <message>
        <source>Draw along up to four things that should be upright or level. Double-click a guide to remove it.</source>
        <translation>Tracez jusqu’à quatre repères sur ce qui devrait être vertical ou horizontal. Un double-clic en supprime un.</translation>
    </message>
    <message>
        <source>Set from the whole picture. Drag a box to use a part.</source>
        <translation>Réglé d’après l’image entière. Encadrez une partie pour n’utiliser qu’elle.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Viewer</name>
    <message>
        <source>Show the result  (Esc)</source>
        <translation>Afficher le résultat  (Échap)</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Stop viewing one module&apos;s output alone</source>
        <translation>Ne plus voir seulement la sortie d’un module</translation>
    </message>
    <message>
        <source>Soft proof: %1</source>
        <translation>Épreuvage écran&#xa0;: %1</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>Sortie de %1</translation>
    </message>
    <message>
        <source>Output of %1, which is off</source>
        <translation>Sortie de %1 (module désactivé)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Welcome</name>
    <message>
        <source>Drop a photo or a folder here.</source>
        <translation>Déposez ici une photo ou un dossier.</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>Open a photo…</source>
        <translation>Ouvrir une photo…</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Essayer l’exemple</translation>
    </message>
    <message>
        <source>%1 finds any command, and %2 shows the keys.</source>
        <translation>%1 trouve n’importe quelle commande, et %2 affiche les raccourcis.</translation>
    </message>
    <message>
        <source>Open %1 again</source>
        <translation>Rouvrir %1</translation>
    </message>
</context>
</TS>
