<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en_GB">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>Abrir una &amp;carpeta…</translation>
    </message>
    <message>
        <source>Open the &amp;sample</source>
        <translation>Abrir la foto de &amp;muestra</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Au&amp;to exposure, tone and white balance</source>
        <translation>Exposición, tonos y balance de blancos &amp;automáticos</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Reset &amp;all</source>
        <translation>Restablecer &amp;todo</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>Find a &amp;tool</source>
        <translation>&amp;Buscar herramienta</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Control siguiente</translation>
    </message>
    <message>
        <source>Previous control</source>
        <translation>Control anterior</translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation>Re&amp;cortar</translation>
    </message>
    <message>
        <source>Pick &amp;white</source>
        <translation>Elegir b&amp;lanco</translation>
    </message>
    <message>
        <source>Lying or standing</source>
        <translation>Horizontal o vertical</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Heal and clone</source>
        <translation>Corre&amp;gir y clonar</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>&amp;Masks</source>
        <translation>&amp;Máscaras</translation>
    </message>
    <message>
        <source>New &amp;brush mask</source>
        <translation>Nueva máscara de &amp;pincel</translation>
    </message>
    <message>
        <source>New &amp;linear gradient</source>
        <translation>Nuevo degradado l&amp;ineal</translation>
    </message>
    <message>
        <source>New radial &amp;gradient</source>
        <translation>N&amp;uevo degradado radial</translation>
    </message>
    <message>
        <source>Mask &amp;overlay</source>
        <translation>Superposición de &amp;máscara</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Pincel más grande</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Pincel más pequeño</translation>
    </message>
    <message>
        <source>Softer brush</source>
        <translation>Pincel más suave</translation>
    </message>
    <message>
        <source>Harder brush</source>
        <translation>Pincel más duro</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Fit or 100%</source>
        <translation>Encajar o 100%</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Encajar</translation>
    </message>
    <message>
        <source>&amp;100%</source>
        <translation>&amp;100%</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>A&amp;ntes</translation>
    </message>
    <message>
        <source>&amp;Side by side</source>
        <translation>&amp;Lado a lado</translation>
    </message>
    <message>
        <source>&amp;Clipping warning</source>
        <translation>Aviso de &amp;recorte tonal</translation>
    </message>
    <message>
        <source>Focus pea&amp;king</source>
        <translation>Resaltar en&amp;foque</translation>
    </message>
    <message>
        <source>&amp;Hide panels</source>
        <translation>&amp;Ocultar paneles</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>Run se&amp;lf-test</source>
        <translation>Ejecutar a&amp;utoprueba</translation>
    </message>
    <message>
        <source>OpenCL &amp;failures…</source>
        <translation>&amp;Fallos de OpenCL…</translation>
    </message>
    <message>
        <source>Try OpenCL &amp;again</source>
        <translation>&amp;Reintentar OpenCL</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>Buscar &amp;comando…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>Next of all controls</source>
        <translation>Siguiente de todos los controles</translation>
    </message>
    <message>
        <source>Previous of all controls</source>
        <translation>Anterior de todos los controles</translation>
    </message>
    <message>
        <source>Copy &amp;system report</source>
        <translation>Copiar informe del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;About Calotype</source>
        <translation>&amp;Acerca de Calotype</translation>
    </message>
    <message>
        <source>Opens a photo with its folder. The original is never changed.</source>
        <translation>Abre una foto con su carpeta. El original nunca se modifica.</translation>
    </message>
    <message>
        <source>Shows a folder&apos;s photos as a grid. There is no import.</source>
        <translation>Muestra las fotos de una carpeta en cuadrícula. No hay que importarlas.</translation>
    </message>
    <message>
        <source>Opens a photo to try the tools on.</source>
        <translation>Abre una foto para probar las herramientas.</translation>
    </message>
    <message>
        <source>Takes back the last step. The history keeps it.</source>
        <translation>Deshace el último paso. El historial lo conserva.</translation>
    </message>
    <message>
        <source>Brings back the step that was undone.</source>
        <translation>Recupera el paso que se deshizo.</translation>
    </message>
    <message>
        <source>Sets them from the picture, as one step.</source>
        <translation>Los ajusta según la imagen, en un solo paso.</translation>
    </message>
    <message>
        <source>Returns the photo to how it first opened. That can be undone.</source>
        <translation>Deja la foto como se abrió por primera vez. Se puede deshacer.</translation>
    </message>
    <message>
        <source>The device, its memory and the language.</source>
        <translation>El dispositivo, su memoria y el idioma.</translation>
    </message>
    <message>
        <source>Cuts away the edges, and rotates or straightens the picture.</source>
        <translation>Recorta los bordes y rota o endereza la imagen.</translation>
    </message>
    <message>
        <source>Removes a colour cast: click something that should be grey.</source>
        <translation>Quita una dominante de color: haga clic en algo que deba ser gris.</translation>
    </message>
    <message>
        <source>Swaps the width and the height of the crop.</source>
        <translation>Intercambia el ancho y el alto del recorte.</translation>
    </message>
    <message>
        <source>Keeps the changes, and puts the tool away.</source>
        <translation>Conserva los cambios y cierra la herramienta.</translation>
    </message>
    <message>
        <source>Covers dust and blemishes with another part of the picture.</source>
        <translation>Cubre el polvo y las imperfecciones con otra parte de la imagen.</translation>
    </message>
    <message>
        <source>Changes only a part of the picture.</source>
        <translation>Cambia solo una parte de la imagen.</translation>
    </message>
    <message>
        <source>Tints the part that the mask covers. It is not exported.</source>
        <translation>Tiñe la parte que cubre la máscara. No se exporta.</translation>
    </message>
    <message>
        <source>Shows the photo as it first opened, with your crop.</source>
        <translation>Muestra la foto como se abrió por primera vez, con el recorte actual.</translation>
    </message>
    <message>
        <source>Shows the photo before and after your edit.</source>
        <translation>Muestra la foto antes y después de la edición.</translation>
    </message>
    <message>
        <source>Paints clipped highlights red and clipped shadows blue. It is not exported.</source>
        <translation>Pinta de rojo las iluminaciones quemadas y de azul las sombras empastadas. No se exporta.</translation>
    </message>
    <message>
        <source>Paints sharp edges green. It is not exported.</source>
        <translation>Pinta de verde los bordes nítidos. No se exporta.</translation>
    </message>
    <message>
        <source>Check each OpenCL kernel against the CPU</source>
        <translation>Comprobar cada kernel de OpenCL con la CPU</translation>
    </message>
    <message>
        <source>All that has gone wrong with OpenCL since Calotype started</source>
        <translation>Todo lo que ha fallado en OpenCL desde que se inició Calotype</translation>
    </message>
    <message>
        <source>Start the OpenCL device afresh</source>
        <translation>Reiniciar el dispositivo OpenCL</translation>
    </message>
    <message>
        <source>Copies versions, devices and their failures, for a bug report.</source>
        <translation>Copia las versiones, los dispositivos y sus fallos, para un informe de errores.</translation>
    </message>
    <message>
        <source>Saves the edited picture as a new file, such as a JPEG.</source>
        <translation>Guarda la imagen editada en un archivo nuevo, como un JPEG.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Apply a preset</source>
        <translation>Aplicar un preajuste</translation>
    </message>
</context>
<context>
    <name>CompareActions</name>
    <message>
        <source>&amp;Compare devices</source>
        <translation>&amp;Comparar dispositivos</translation>
    </message>
    <message>
        <source>Compare &amp;history steps</source>
        <translation>Comparar pasos del &amp;historial</translation>
    </message>
    <message>
        <source>Compare &amp;view</source>
        <translation>&amp;Vista de comparación</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>Di&amp;vidida</translation>
    </message>
    <message>
        <source>Side &amp;by side</source>
        <translation>&amp;Lado a lado</translation>
    </message>
    <message>
        <source>&amp;Flicker</source>
        <translation>Al&amp;ternada</translation>
    </message>
    <message>
        <source>&amp;Difference</source>
        <translation>&amp;Diferencia</translation>
    </message>
    <message>
        <source>Show the &amp;other side</source>
        <translation>Mostrar el &amp;otro lado</translation>
    </message>
    <message>
        <source>Swap &amp;A and B</source>
        <translation>Intercambiar &amp;A y B</translation>
    </message>
    <message>
        <source>Jump to the &amp;worst pixel</source>
        <translation>Ir al &amp;peor píxel</translation>
    </message>
    <message>
        <source>&amp;More gain</source>
        <translation>&amp;Más ganancia</translation>
    </message>
    <message>
        <source>&amp;Less gain</source>
        <translation>M&amp;enos ganancia</translation>
    </message>
    <message>
        <source>Fit the &amp;gain to the largest error</source>
        <translation>Ajustar la &amp;ganancia al error máximo</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Open a folder</source>
        <translation>Abrir una carpeta</translation>
    </message>
    <message>
        <source>Open a photo</source>
        <translation>Abrir una foto</translation>
    </message>
    <message>
        <source>Photos (%1);;All files (*)</source>
        <translation>Fotos (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>About Calotype</source>
        <translation>Acerca de Calotype</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Calotype %1&lt;/h3&gt;&lt;p&gt;A fast photo editor. It is free software, under the GNU General Public License, version 3 or later.&lt;/p&gt;&lt;p&gt;The sample photo is by Clemens Engelhardt (CC0).&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Calotype %1&lt;/h3&gt;&lt;p&gt;Un editor de fotos rápido. Es software libre, bajo la Licencia Pública General de GNU, versión 3 o posterior.&lt;/p&gt;&lt;p&gt;La foto de muestra es de Clemens Engelhardt (CC0).&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Edits are not saved</source>
        <translation>Hay ediciones sin guardar</translation>
    </message>
    <message>
        <source>Some edits could not be saved anywhere. Calotype keeps trying while it is open. Close it, and lose them?</source>
        <translation>Algunas ediciones no se pudieron guardar en ningún lugar. Calotype lo sigue intentando mientras está abierto. ¿Desea cerrarlo y perderlas?</translation>
    </message>
    <message>
        <source>Work is under way</source>
        <translation>Hay tareas en curso</translation>
    </message>
    <message>
        <source>Some photos are still being exported or changed.</source>
        <translation>Aún se están exportando o modificando algunas fotos.</translation>
    </message>
    <message>
        <source>&amp;Quit, and leave the rest</source>
        <translation>&amp;Salir sin terminar</translation>
    </message>
    <message>
        <source>Keep &amp;working</source>
        <translation>Seguir &amp;trabajando</translation>
    </message>
    <message>
        <source>This translation was made by a machine, and no native speaker has checked it.</source>
        <translation>Esta traducción es automática y ningún hablante nativo la ha revisado.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Keep within edges</source>
        <translation>Respetar bordes</translation>
    </message>
    <message>
        <source>Paints only what is like the colours under the brush&apos;s middle.</source>
        <translation>Pinta solo lo que se parece a los colores bajo el centro del pincel.</translation>
    </message>
    <message>
        <source>Show dust</source>
        <translation>Mostrar polvo</translation>
    </message>
    <message>
        <source>Hides the picture, and makes small, faint shadows stand out.</source>
        <translation>Oculta la imagen y resalta las sombras pequeñas y tenues.</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Raise it until faint dust shows, but not the noise.</source>
        <translation>Súbala hasta que se vea el polvo tenue, pero no el ruido.</translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>gaussian_blur.sigma</extracomment>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Against the photo&apos;s longer side. The wheel changes it too, and so do [ and ].</source>
        <translation>Respecto al lado largo de la foto. También se cambia con la rueda y con [ y ].</translation>
    </message>
    <message>
        <source>Sensor levels</source>
        <extracomment>raw_levels</extracomment>
        <translation>Niveles del sensor</translation>
    </message>
    <message>
        <source>Corrects the black and white levels that the camera recorded.</source>
        <extracomment>raw_levels</extracomment>
        <translation>Corrige los niveles de negro y de blanco que registró la cámara.</translation>
    </message>
    <message>
        <source>Black offset</source>
        <extracomment>raw_levels.black_offset</extracomment>
        <translation>Desplazamiento del negro</translation>
    </message>
    <message>
        <source>Raise it if the deepest shadows are magenta, lower it if they are green.</source>
        <extracomment>raw_levels.black_offset</extracomment>
        <translation>Súbalo si las sombras más profundas son magenta; bájelo si son verdes.</translation>
    </message>
    <message>
        <source>White level</source>
        <extracomment>raw_levels.white_percent</extracomment>
        <translation>Nivel de blanco</translation>
    </message>
    <message>
        <source>Lower it if blown highlights are pink.</source>
        <extracomment>raw_levels.white_percent</extracomment>
        <translation>Bájelo si las iluminaciones quemadas se ven rosadas.</translation>
    </message>
    <message>
        <source>Hot pixels</source>
        <extracomment>hot_pixels</extracomment>
        <translation>Píxeles calientes</translation>
    </message>
    <message>
        <source>Removes the coloured dots that stuck or dead photosites leave, most of all in long exposures.</source>
        <extracomment>hot_pixels</extracomment>
        <translation>Quita los puntos de color que dejan los fotositos atascados o muertos, sobre todo en exposiciones largas.</translation>
    </message>
    <message>
        <source>dead pixels, stuck pixels, bad pixels</source>
        <extracomment>hot_pixels</extracomment>
        <translation>píxeles muertos, píxeles atascados, píxeles defectuosos, hot pixels</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>hot_pixels.strength</extracomment>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Raise it to catch fainter dots. Lower it if the sharpest stars or glints fade.</source>
        <extracomment>hot_pixels.strength</extracomment>
        <translation>Súbala para detectar puntos más tenues. Bájela si se apagan las estrellas o los destellos más nítidos.</translation>
    </message>
    <message>
        <source>Highlight recovery</source>
        <extracomment>highlights</extracomment>
        <translation>Recuperar iluminaciones</translation>
    </message>
    <message>
        <source>Decides what becomes of highlights that were too bright for the sensor.</source>
        <extracomment>highlights</extracomment>
        <translation>Decide qué hacer con las iluminaciones demasiado intensas para el sensor.</translation>
    </message>
    <message>
        <source>Method</source>
        <extracomment>highlights.method</extracomment>
        <translation>Método</translation>
    </message>
    <message>
        <source>Clip cuts all colours where the first one ends. Rebuild keeps the detail that the others still have.</source>
        <extracomment>highlights.method</extracomment>
        <translation>Recortar corta todos los colores donde se satura el primero. Reconstruir conserva el detalle que aún tienen los demás.</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>highlights.method</extracomment>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <extracomment>highlights.method</extracomment>
        <translation>Reconstruir</translation>
    </message>
    <message>
        <source>Demosaic</source>
        <extracomment>demosaic</extracomment>
        <translation>Interpolación cromática</translation>
    </message>
    <message>
        <source>Fills in the two colours that each photosite did not see.</source>
        <extracomment>demosaic</extracomment>
        <translation>Completa los dos colores que no captó cada fotosito.</translation>
    </message>
    <message>
        <source>Automatic is Directional, which follows edges and fine lines. Best is Refined, which is slower and a little cleaner between strong colours. Bilinear is soft, and fringes at edges.</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Automático es Direccional, que sigue los bordes y las líneas finas. Óptimo es Refinado, más lento y algo más limpio entre colores intensos. Bilineal es suave y deja halos en los bordes.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Óptimo</translation>
    </message>
    <message>
        <source>Directional</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Direccional</translation>
    </message>
    <message>
        <source>Refined</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Refinado</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <extracomment>demosaic.method</extracomment>
        <translation>Bilineal</translation>
    </message>
    <message>
        <source>Noise reduction</source>
        <extracomment>denoise</extracomment>
        <translation>Reducción de ruido</translation>
    </message>
    <message>
        <source>Removes grain and blotches of colour, as far as the photo&apos;s measured noise calls for.</source>
        <extracomment>denoise</extracomment>
        <translation>Quita el grano y las manchas de color, según el ruido medido en la foto.</translation>
    </message>
    <message>
        <source>NR, denoise, profiled denoise, colour noise, high ISO</source>
        <extracomment>denoise</extracomment>
        <translation>RR, NR, quitar ruido, reducción de ruido perfilada, ruido de color, ISO alto, denoise</translation>
    </message>
    <message>
        <source>Luminance</source>
        <extracomment>denoise.luminance</extracomment>
        <translation>Luminancia</translation>
    </message>
    <message>
        <source>Smooths grain. At 50 it matches the measured noise; above, faint texture goes too.</source>
        <extracomment>denoise.luminance</extracomment>
        <translation>Suaviza el grano. En 50 se ajusta al ruido medido; por encima, también se pierde la textura tenue.</translation>
    </message>
    <message>
        <source>Detail</source>
        <extracomment>denoise.detail</extracomment>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Keeps faint texture, and with it an even grain: at 100, half of both.</source>
        <extracomment>denoise.detail</extracomment>
        <translation>Conserva la textura tenue y, con ella, un grano uniforme: en 100, la mitad de ambos.</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>denoise.color</extracomment>
        <translation>Color</translation>
    </message>
    <message>
        <source>Removes specks and blotches of colour. Above 50, small faint colours fade too.</source>
        <extracomment>denoise.color</extracomment>
        <translation>Quita las motas y manchas de color. Por encima de 50, también se apagan los pequeños detalles de color tenue.</translation>
    </message>
    <message>
        <source>Noise in highlights</source>
        <extracomment>denoise.shot_noise</extracomment>
        <translation>Ruido en iluminaciones</translation>
    </message>
    <message>
        <source>The noise at white, as measured in the photo. Raise it to smooth bright parts more.</source>
        <extracomment>denoise.shot_noise</extracomment>
        <translation>El ruido en el blanco, medido en la foto. Súbalo para suavizar más las zonas claras.</translation>
    </message>
    <message>
        <source>Noise in shadows</source>
        <extracomment>denoise.read_noise</extracomment>
        <translation>Ruido en sombras</translation>
    </message>
    <message>
        <source>The noise at black, as measured in the photo. Raise it to smooth shadows more.</source>
        <extracomment>denoise.read_noise</extracomment>
        <translation>El ruido en el negro, medido en la foto. Súbalo para suavizar más las sombras.</translation>
    </message>
    <message>
        <source>Noise in colour</source>
        <extracomment>denoise.color_noise</extracomment>
        <translation>Ruido en el color</translation>
    </message>
    <message>
        <source>How noisy colour is beside brightness, as measured in the photo. A raw has 1.</source>
        <extracomment>denoise.color_noise</extracomment>
        <translation>El ruido del color respecto al del brillo, medido en la foto. En un raw es 1.</translation>
    </message>
    <message>
        <source>Defringe</source>
        <extracomment>defringe</extracomment>
        <translation>Quitar halos</translation>
    </message>
    <message>
        <source>Removes the purple and green rims that a lens draws along bright edges.</source>
        <extracomment>defringe</extracomment>
        <translation>Quita los contornos púrpuras y verdes que el objetivo deja en los bordes brillantes.</translation>
    </message>
    <message>
        <source>purple fringing, axial chromatic aberration, LoCA</source>
        <extracomment>defringe</extracomment>
        <translation>halos púrpuras, franjas moradas, eliminar halo, aberración cromática axial, LoCA</translation>
    </message>
    <message>
        <source>Purple amount</source>
        <extracomment>defringe.purple</extracomment>
        <translation>Cantidad de púrpura</translation>
    </message>
    <message>
        <source>How much of their colour purple fringes lose.</source>
        <extracomment>defringe.purple</extracomment>
        <translation>Cuánto color pierden los halos púrpuras.</translation>
    </message>
    <message>
        <source>Purple hue</source>
        <extracomment>defringe.purple_hue</extracomment>
        <translation>Tono de púrpura</translation>
    </message>
    <message>
        <source>The colour of those fringes, from blue to crimson.</source>
        <extracomment>defringe.purple_hue</extracomment>
        <translation>El color de esos halos, del azul al carmesí.</translation>
    </message>
    <message>
        <source>Green amount</source>
        <extracomment>defringe.green</extracomment>
        <translation>Cantidad de verde</translation>
    </message>
    <message>
        <source>How much of their colour green fringes lose. Lower it if thin leaves turn grey.</source>
        <extracomment>defringe.green</extracomment>
        <translation>Cuánto color pierden los halos verdes. Bájela si las hojas finas se vuelven grises.</translation>
    </message>
    <message>
        <source>Green hue</source>
        <extracomment>defringe.green_hue</extracomment>
        <translation>Tono de verde</translation>
    </message>
    <message>
        <source>The colour of those fringes, from yellow to cyan.</source>
        <extracomment>defringe.green_hue</extracomment>
        <translation>El color de esos halos, del amarillo al cian.</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>defringe.width</extracomment>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>How far fringes reach from an edge. Things over twice as wide keep their colour.</source>
        <extracomment>defringe.width</extracomment>
        <translation>Hasta dónde llegan los halos desde un borde. Lo que mide más del doble conserva su color.</translation>
    </message>
    <message>
        <source>px</source>
        <extracomment>defringe.width</extracomment>
        <translation>px</translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>defringe.threshold</extracomment>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>How strong an edge must be. Raise it if small coloured things fade.</source>
        <extracomment>defringe.threshold</extracomment>
        <translation>Lo marcado que debe ser un borde. Súbalo si los objetos pequeños pierden color.</translation>
    </message>
    <message>
        <source>Sharpening</source>
        <extracomment>sharpen</extracomment>
        <translation>Enfoque</translation>
    </message>
    <message>
        <source>Restores what the lens and the sensor blurred, and makes edges crisper. Judge it at 100%.</source>
        <extracomment>sharpen</extracomment>
        <translation>Restaura lo que difuminaron el objetivo y el sensor, y da nitidez a los bordes. Evalúelo al 100%.</translation>
    </message>
    <message>
        <source>sharpen, unsharp mask, USM, deconvolution, deblur</source>
        <extracomment>sharpen</extracomment>
        <translation>enfocar, nitidez, máscara de enfoque, USM, deconvolución, quitar desenfoque</translation>
    </message>
    <message>
        <source>Amount</source>
        <extracomment>sharpen.amount</extracomment>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Raises the contrast of edges.</source>
        <extracomment>sharpen.amount</extracomment>
        <translation>Aumenta el contraste de los bordes.</translation>
    </message>
    <message>
        <source>Radius</source>
        <extracomment>sharpen.radius</extracomment>
        <translation>Radio</translation>
    </message>
    <message>
        <source>The width of the edges that Amount works on: small for foliage, larger for faces.</source>
        <extracomment>sharpen.radius</extracomment>
        <translation>El ancho de los bordes en los que actúa Cantidad: pequeño para follaje, mayor para rostros.</translation>
    </message>
    <message>
        <source>Low values steepen edges with no halo. High values bring out fine texture too.</source>
        <extracomment>sharpen.detail</extracomment>
        <translation>Los valores bajos marcan los bordes sin halo. Los altos realzan también la textura fina.</translation>
    </message>
    <message>
        <source>Masking</source>
        <extracomment>sharpen.masking</extracomment>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>Keeps Amount to ever stronger edges, and away from skin and sky.</source>
        <extracomment>sharpen.masking</extracomment>
        <translation>Limita Cantidad a bordes cada vez más marcados, sin tocar la piel ni el cielo.</translation>
    </message>
    <message>
        <source>Capture sharpening</source>
        <extracomment>sharpen.capture</extracomment>
        <translation>Enfoque de captura</translation>
    </message>
    <message>
        <source>How much of the blur of the lens and the sensor is undone.</source>
        <extracomment>sharpen.capture</extracomment>
        <translation>Cuánto se corrige el desenfoque del objetivo y del sensor.</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <extracomment>sharpen.capture_radius</extracomment>
        <translation>Radio de captura</translation>
    </message>
    <message>
        <source>The width of that blur. Raise it for a soft lens or a small aperture.</source>
        <extracomment>sharpen.capture_radius</extracomment>
        <translation>El ancho de ese desenfoque. Súbalo para un objetivo poco nítido o un diafragma muy cerrado.</translation>
    </message>
    <message>
        <source>Noise floor</source>
        <extracomment>sharpen.noise_floor</extracomment>
        <translation>Umbral de ruido</translation>
    </message>
    <message>
        <source>Texture as faint as this is not sharpened. It starts at the photo&apos;s measured noise.</source>
        <extracomment>sharpen.noise_floor</extracomment>
        <translation>Una textura así de tenue no se enfoca. Su valor inicial es el ruido medido en la foto.</translation>
    </message>
    <message>
        <source>Retouching</source>
        <extracomment>retouch</extracomment>
        <translation>Retoque</translation>
    </message>
    <message>
        <source>Covers dust, blemishes and small things with another part of the picture.</source>
        <extracomment>retouch</extracomment>
        <translation>Cubre el polvo, las imperfecciones y los objetos pequeños con otra parte de la imagen.</translation>
    </message>
    <message>
        <source>heal, clone, spot removal, dust, stamp, remove</source>
        <extracomment>retouch</extracomment>
        <translation>corregir, clonar, eliminación de tintas planas, quitar manchas, polvo, tampón, eliminar, pincel corrector</translation>
    </message>
    <message>
        <source>Spots</source>
        <extracomment>retouch.spots</extracomment>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>The places to cover, and where to copy from.</source>
        <extracomment>retouch.spots</extracomment>
        <translation>Los lugares que se cubren y de dónde se copia.</translation>
    </message>
    <message>
        <source>Lens correction</source>
        <extracomment>lens</extracomment>
        <translation>Corrección de objetivo</translation>
    </message>
    <message>
        <source>Undoes what the lens did: bent lines, coloured fringes toward the edges, and dark corners.</source>
        <extracomment>lens</extracomment>
        <translation>Corrige los defectos del objetivo: líneas curvadas, halos de color hacia los bordes y esquinas oscuras.</translation>
    </message>
    <message>
        <source>lensfun, lens profile, barrel, pincushion, chromatic aberration, CA, TCA, falloff</source>
        <extracomment>lens</extracomment>
        <translation>lensfun, corrección de lente, perfil de lente, barril, cojín, aberración cromática, AC, CA, TCA, caída de luz</translation>
    </message>
    <message>
        <source>Lens</source>
        <extracomment>lens.profile</extracomment>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The lens whose measurements are used. They are kept with the edit.</source>
        <extracomment>lens.profile</extracomment>
        <translation>El objetivo cuyas mediciones se usan. Se guardan con la edición.</translation>
    </message>
    <message>
        <source>Profile distortion</source>
        <extracomment>lens.profile_distortion</extracomment>
        <translation>Distorsión del perfil</translation>
    </message>
    <message>
        <source>How much of the lens&apos;s measured distortion is undone.</source>
        <extracomment>lens.profile_distortion</extracomment>
        <translation>Cuánto se corrige la distorsión medida del objetivo.</translation>
    </message>
    <message>
        <source>Profile vignetting</source>
        <extracomment>lens.profile_vignetting</extracomment>
        <translation>Viñeteado del perfil</translation>
    </message>
    <message>
        <source>How much of the lens&apos;s measured loss of light is made up for.</source>
        <extracomment>lens.profile_vignetting</extracomment>
        <translation>Cuánto se compensa la pérdida de luz medida del objetivo.</translation>
    </message>
    <message>
        <source>Profile chromatic aberration</source>
        <extracomment>lens.profile_aberration</extracomment>
        <translation>Aberración crom. del perfil</translation>
    </message>
    <message>
        <source>Closes the coloured fringes that were measured for the lens.</source>
        <extracomment>lens.profile_aberration</extracomment>
        <translation>Corrige los halos de color medidos para el objetivo.</translation>
    </message>
    <message>
        <source>Distortion</source>
        <extracomment>lens.distortion</extracomment>
        <translation>Distorsión</translation>
    </message>
    <message>
        <source>Above 0 straightens lines that bulge outward, and below 0 lines that bend inward.</source>
        <extracomment>lens.distortion</extracomment>
        <translation>Por encima de 0 endereza las líneas curvadas hacia fuera; por debajo, las curvadas hacia dentro.</translation>
    </message>
    <message>
        <source>Red and cyan fringes</source>
        <extracomment>lens.red_cyan</extracomment>
        <translation>Halos rojos y cian</translation>
    </message>
    <message>
        <source>Above 0 draws red toward the middle of the picture.</source>
        <extracomment>lens.red_cyan</extracomment>
        <translation>Por encima de 0 lleva el rojo hacia el centro de la imagen.</translation>
    </message>
    <message>
        <source>Blue and yellow fringes</source>
        <extracomment>lens.blue_yellow</extracomment>
        <translation>Halos azules y amarillos</translation>
    </message>
    <message>
        <source>Above 0 draws blue toward the middle of the picture.</source>
        <extracomment>lens.blue_yellow</extracomment>
        <translation>Por encima de 0 lleva el azul hacia el centro de la imagen.</translation>
    </message>
    <message>
        <source>Lens vignetting</source>
        <extracomment>lens.vignetting</extracomment>
        <translation>Viñeteado del objetivo</translation>
    </message>
    <message>
        <source>Brightens the corners of the uncropped picture, by up to two stops.</source>
        <extracomment>lens.vignetting</extracomment>
        <translation>Aclara las esquinas de la imagen sin recortar, hasta dos pasos.</translation>
    </message>
    <message>
        <source>Vignetting</source>
        <extracomment>lens.vignetting</extracomment>
        <translation>Viñeteado</translation>
    </message>
    <message>
        <source>Lens vignetting midpoint</source>
        <extracomment>lens.midpoint</extracomment>
        <translation>Punto medio del viñeteado</translation>
    </message>
    <message>
        <source>Higher keeps that brightening nearer to the corners.</source>
        <extracomment>lens.midpoint</extracomment>
        <translation>Un valor mayor limita ese aclarado más a las esquinas.</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <extracomment>lens.midpoint</extracomment>
        <translation>Punto medio</translation>
    </message>
    <message>
        <source>Perspective</source>
        <extracomment>perspective</extracomment>
        <translation>Perspectiva</translation>
    </message>
    <message>
        <source>Makes leaning buildings stand and slanting fronts face you. The picture always fills its frame.</source>
        <extracomment>perspective</extracomment>
        <translation>Endereza los edificios inclinados y pone de frente las fachadas oblicuas. La imagen siempre llena el encuadre.</translation>
    </message>
    <message>
        <source>transform, upright, guided upright, keystone, converging verticals, tilt, shift</source>
        <extracomment>perspective</extracomment>
        <translation>transformar, upright, upright guiado, corrección trapezoidal, verticales convergentes, basculamiento, descentramiento</translation>
    </message>
    <message>
        <source>Guides</source>
        <extracomment>perspective.guides</extracomment>
        <translation>Guías</translation>
    </message>
    <message>
        <source>Two to four lines along things that should be upright or level.</source>
        <extracomment>perspective.guides</extracomment>
        <translation>De dos a cuatro líneas sobre elementos que deban ser verticales u horizontales.</translation>
    </message>
    <message>
        <source>Vertical perspective</source>
        <extracomment>perspective.vertical</extracomment>
        <translation>Perspectiva vertical</translation>
    </message>
    <message>
        <source>Below 0 widens the top, for a camera that pointed up.</source>
        <extracomment>perspective.vertical</extracomment>
        <translation>Por debajo de 0 ensancha la parte superior, si la cámara apuntaba hacia arriba.</translation>
    </message>
    <message>
        <source>Vertical</source>
        <extracomment>perspective.vertical</extracomment>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Horizontal perspective</source>
        <extracomment>perspective.horizontal</extracomment>
        <translation>Perspectiva horizontal</translation>
    </message>
    <message>
        <source>Below 0 enlarges the left side, and above 0 the right.</source>
        <extracomment>perspective.horizontal</extracomment>
        <translation>Por debajo de 0 amplía el lado izquierdo; por encima, el derecho.</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <extracomment>perspective.horizontal</extracomment>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>perspective.rotate</extracomment>
        <translation>Rotar</translation>
    </message>
    <message>
        <source>Turns the corrected picture clockwise.</source>
        <extracomment>perspective.rotate</extracomment>
        <translation>Gira la imagen corregida en sentido horario.</translation>
    </message>
    <message>
        <source>Aspect</source>
        <extracomment>perspective.aspect</extracomment>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Above 0 makes things taller, and below 0 wider.</source>
        <extracomment>perspective.aspect</extracomment>
        <translation>Por encima de 0 estira a lo alto; por debajo, a lo ancho.</translation>
    </message>
    <message>
        <source>Scale</source>
        <extracomment>perspective.scale</extracomment>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Enlarges the picture beyond what fills the frame.</source>
        <extracomment>perspective.scale</extracomment>
        <translation>Amplía la imagen más de lo necesario para llenar el encuadre.</translation>
    </message>
    <message>
        <source>X offset</source>
        <extracomment>perspective.offset_x</extracomment>
        <translation>Desplazamiento X</translation>
    </message>
    <message>
        <source>Moves the picture to the right, and enlarges it if an edge would show.</source>
        <extracomment>perspective.offset_x</extracomment>
        <translation>Mueve la imagen a la derecha y la amplía si fuera a verse un borde.</translation>
    </message>
    <message>
        <source>Y offset</source>
        <extracomment>perspective.offset_y</extracomment>
        <translation>Desplazamiento Y</translation>
    </message>
    <message>
        <source>Moves the picture down, and enlarges it if an edge would show.</source>
        <extracomment>perspective.offset_y</extracomment>
        <translation>Mueve la imagen hacia abajo y la amplía si fuera a verse un borde.</translation>
    </message>
    <message>
        <source>Focal length</source>
        <extracomment>perspective.focal_length</extracomment>
        <translation>Distancia focal</translation>
    </message>
    <message>
        <source>The photo&apos;s, as for 35 mm film. With the right one, things keep their proportions.</source>
        <extracomment>perspective.focal_length</extracomment>
        <translation>La de la foto, en equivalente de 35 mm. Con la correcta, se mantienen las proporciones.</translation>
    </message>
    <message>
        <source>mm</source>
        <extracomment>perspective.focal_length</extracomment>
        <translation>mm</translation>
    </message>
    <message>
        <source>Crop and straighten</source>
        <extracomment>crop</extracomment>
        <translation>Recortar y enderezar</translation>
    </message>
    <message>
        <source>Turns, flips, straightens and crops. The crop never leaves the picture.</source>
        <extracomment>crop</extracomment>
        <translation>Gira, voltea, endereza y recorta. El recorte nunca se sale de la imagen.</translation>
    </message>
    <message>
        <source>Crop</source>
        <extracomment>crop.box</extracomment>
        <translation>Recorte</translation>
    </message>
    <message>
        <source>The part of the picture to keep.</source>
        <extracomment>crop.box</extracomment>
        <translation>La parte de la imagen que se conserva.</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <extracomment>crop.aspect</extracomment>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>The crop&apos;s shape, lying or standing.</source>
        <extracomment>crop.aspect</extracomment>
        <translation>La forma del recorte, en horizontal o en vertical.</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>crop.aspect</extracomment>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>crop.aspect</extracomment>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Original</source>
        <extracomment>crop.aspect</extracomment>
        <translation>Original</translation>
    </message>
    <message>
        <source>Angle</source>
        <extracomment>crop.angle</extracomment>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Turns the picture clockwise, to level it.</source>
        <extracomment>crop.angle</extracomment>
        <translation>Gira la imagen en sentido horario para nivelarla.</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>crop.turn</extracomment>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Quarter turns, clockwise.</source>
        <extracomment>crop.turn</extracomment>
        <translation>Cuartos de vuelta, en sentido horario.</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <extracomment>crop.flip_horizontal</extracomment>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Swaps left and right.</source>
        <extracomment>crop.flip_horizontal</extracomment>
        <translation>Intercambia izquierda y derecha.</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <extracomment>crop.flip_vertical</extracomment>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Swaps top and bottom.</source>
        <extracomment>crop.flip_vertical</extracomment>
        <translation>Intercambia arriba y abajo.</translation>
    </message>
    <message>
        <source>Camera colour</source>
        <extracomment>camera_color</extracomment>
        <translation>Color de la cámara</translation>
    </message>
    <message>
        <source>Converts the camera&apos;s colours, or those of the embedded profile, to the working space.</source>
        <extracomment>camera_color</extracomment>
        <translation>Convierte los colores de la cámara, o los del perfil incrustado, al espacio de trabajo.</translation>
    </message>
    <message>
        <source>camera profile, DCP, input colour profile, calibration</source>
        <extracomment>camera_color</extracomment>
        <translation>perfil de cámara, DCP, perfil de color de entrada, calibración</translation>
    </message>
    <message>
        <source>Profile</source>
        <extracomment>camera_color.profile</extracomment>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>A DCP file made for this camera, in place of a raw&apos;s own colours. Other pictures ignore it.</source>
        <extracomment>camera_color.profile</extracomment>
        <translation>Un archivo DCP hecho para esta cámara, en lugar de los colores propios del raw. Las demás imágenes lo ignoran.</translation>
    </message>
    <message>
        <source>Camera profiles</source>
        <extracomment>camera_color.profile</extracomment>
        <translation>Perfiles de cámara</translation>
    </message>
    <message>
        <source>Profile&apos;s look</source>
        <extracomment>camera_color.look_table</extracomment>
        <translation>Estilo del perfil</translation>
    </message>
    <message>
        <source>Adds the style that a raw&apos;s camera profile may have, beyond true colours.</source>
        <extracomment>camera_color.look_table</extracomment>
        <translation>Añade el estilo que pueda tener el perfil de cámara de un raw, más allá de los colores fieles.</translation>
    </message>
    <message>
        <source>White balance</source>
        <extracomment>white_balance</extracomment>
        <translation>Balance de blancos</translation>
    </message>
    <message>
        <source>Says what colour the light was, so that grey things come out grey.</source>
        <extracomment>white_balance</extracomment>
        <translation>Indica de qué color era la luz, para que lo gris salga gris.</translation>
    </message>
    <message>
        <source>WB, colour calibration, colour cast, kelvin, warmth</source>
        <extracomment>white_balance</extracomment>
        <translation>WB, BB, EB, equilibrio de blancos, calibración de color, dominante de color, kelvin, calidez</translation>
    </message>
    <message>
        <source>Click something that should be grey or white.</source>
        <extracomment>white_balance</extracomment>
        <translation>Haga clic en algo que deba ser gris o blanco.</translation>
    </message>
    <message>
        <source>Temperature</source>
        <extracomment>white_balance.temperature</extracomment>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Higher makes the picture warmer.</source>
        <extracomment>white_balance.temperature</extracomment>
        <translation>Un valor mayor hace la imagen más cálida.</translation>
    </message>
    <message>
        <source>Tint</source>
        <extracomment>white_balance.tint</extracomment>
        <translation>Matiz</translation>
    </message>
    <message>
        <source>Higher makes the picture more magenta, lower more green.</source>
        <extracomment>white_balance.tint</extracomment>
        <translation>Un valor mayor hace la imagen más magenta; uno menor, más verde.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <extracomment>exposure</extracomment>
        <translation>Exposición</translation>
    </message>
    <message>
        <source>Makes the whole picture brighter or darker, as the camera would have.</source>
        <extracomment>exposure</extracomment>
        <translation>Aclara u oscurece toda la imagen, como lo habría hecho la cámara.</translation>
    </message>
    <message>
        <source>brightness, exposure compensation</source>
        <extracomment>exposure</extracomment>
        <translation>brillo, compensación de exposición</translation>
    </message>
    <message>
        <source>Each stop doubles the light.</source>
        <extracomment>exposure.ev</extracomment>
        <translation>Cada paso duplica la luz.</translation>
    </message>
    <message>
        <source>EV</source>
        <extracomment>exposure.ev</extracomment>
        <translation>EV</translation>
    </message>
    <message>
        <source>Dehaze</source>
        <extracomment>dehaze</extracomment>
        <translation>Borrar neblina</translation>
    </message>
    <message>
        <source>Takes the veil of haze or mist from what is far away, or adds one.</source>
        <extracomment>dehaze</extracomment>
        <translation>Quita el velo de bruma o neblina de lo lejano, o lo añade.</translation>
    </message>
    <message>
        <source>presence, haze removal, fog, clear view</source>
        <extracomment>dehaze</extracomment>
        <translation>presencia, eliminación de neblina, niebla, bruma, calima</translation>
    </message>
    <message>
        <source>Raise it to clear the distance and deepen the sky. Lower it for mist.</source>
        <extracomment>dehaze.amount</extracomment>
        <translation>Súbala para despejar la lejanía e intensificar el cielo. Bájela para añadir neblina.</translation>
    </message>
    <message>
        <source>Tone</source>
        <extracomment>tone</extracomment>
        <translation>Tonos</translation>
    </message>
    <message>
        <source>Sets how bright each part of the tonal range is, and keeps texture and hues.</source>
        <extracomment>tone</extracomment>
        <translation>Ajusta el brillo de cada parte de la gama tonal, y conserva la textura y los colores.</translation>
    </message>
    <message>
        <source>Contrast</source>
        <extracomment>tone.contrast</extracomment>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Moves light and dark tones apart, or together. Middle grey stays.</source>
        <extracomment>tone.contrast</extracomment>
        <translation>Separa o acerca los tonos claros y oscuros. El gris medio no cambia.</translation>
    </message>
    <message>
        <source>Highlights</source>
        <extracomment>tone.highlights</extracomment>
        <translation>Iluminaciones</translation>
    </message>
    <message>
        <source>Darkens or brightens the bright areas. Lower it to bring back a sky.</source>
        <extracomment>tone.highlights</extracomment>
        <translation>Oscurece o aclara las zonas claras. Baje el valor para recuperar un cielo.</translation>
    </message>
    <message>
        <source>Shadows</source>
        <extracomment>tone.shadows</extracomment>
        <translation>Sombras</translation>
    </message>
    <message>
        <source>Brightens or darkens the dark areas. Raise it to see into them.</source>
        <extracomment>tone.shadows</extracomment>
        <translation>Aclara u oscurece las zonas oscuras. Suba el valor para ver su detalle.</translation>
    </message>
    <message>
        <source>Whites</source>
        <extracomment>tone.whites</extracomment>
        <translation>Blancos</translation>
    </message>
    <message>
        <source>Moves the brightest tones. Raise it until they just reach white.</source>
        <extracomment>tone.whites</extracomment>
        <translation>Mueve los tonos más claros. Suba el valor hasta que rocen el blanco.</translation>
    </message>
    <message>
        <source>Blacks</source>
        <extracomment>tone.blacks</extracomment>
        <translation>Negros</translation>
    </message>
    <message>
        <source>Moves the darkest tones. Lower it until they just reach black.</source>
        <extracomment>tone.blacks</extracomment>
        <translation>Mueve los tonos más oscuros. Baje el valor hasta que rocen el negro.</translation>
    </message>
    <message>
        <source>Texture and clarity</source>
        <extracomment>local_contrast</extracomment>
        <translation>Textura y claridad</translation>
    </message>
    <message>
        <source>Strengthens or softens the contrast within things, and leaves their outlines alone.</source>
        <extracomment>local_contrast</extracomment>
        <translation>Refuerza o suaviza el contraste dentro de los objetos, sin tocar sus contornos.</translation>
    </message>
    <message>
        <source>presence, structure, local contrast, definition</source>
        <extracomment>local_contrast</extracomment>
        <translation>presencia, estructura, contraste local, definición</translation>
    </message>
    <message>
        <source>Texture</source>
        <extracomment>local_contrast.texture</extracomment>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Brings out fine structure, such as bark and cloth. Lower it to smooth skin.</source>
        <extracomment>local_contrast.texture</extracomment>
        <translation>Realza la estructura fina, como cortezas y telas. Bájela para suavizar la piel.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <extracomment>local_contrast.clarity</extracomment>
        <translation>Claridad</translation>
    </message>
    <message>
        <source>Gives shapes in the middle tones more depth. Lower it for a soft glow.</source>
        <extracomment>local_contrast.clarity</extracomment>
        <translation>Da más volumen a las formas en los medios tonos. Bájela para un resplandor suave.</translation>
    </message>
    <message>
        <source>Mask</source>
        <extracomment>local</extracomment>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>The everyday sliders, for a part of the picture. They add to those for all of it.</source>
        <extracomment>local</extracomment>
        <translation>Los deslizadores habituales, para una parte de la imagen. Se suman a los globales.</translation>
    </message>
    <message>
        <source>local adjustment, brush, graduated filter, radial filter, dodge, burn</source>
        <extracomment>local</extracomment>
        <translation>ajuste local, pincel, filtro graduado, filtro radial, sobreexponer, subexponer, dodge, burn</translation>
    </message>
    <message>
        <source>Moves light and dark tones apart, or together.</source>
        <extracomment>local.contrast</extracomment>
        <translation>Separa o acerca los tonos claros y oscuros.</translation>
    </message>
    <message>
        <source>Darkens or brightens the bright areas.</source>
        <extracomment>local.highlights</extracomment>
        <translation>Oscurece o aclara las zonas claras.</translation>
    </message>
    <message>
        <source>Brightens or darkens the dark areas.</source>
        <extracomment>local.shadows</extracomment>
        <translation>Aclara u oscurece las zonas oscuras.</translation>
    </message>
    <message>
        <source>Moves the brightest tones.</source>
        <extracomment>local.whites</extracomment>
        <translation>Mueve los tonos más claros.</translation>
    </message>
    <message>
        <source>Moves the darkest tones.</source>
        <extracomment>local.blacks</extracomment>
        <translation>Mueve los tonos más oscuros.</translation>
    </message>
    <message>
        <source>Higher is warmer.</source>
        <extracomment>local.temperature</extracomment>
        <translation>Un valor mayor es más cálido.</translation>
    </message>
    <message>
        <source>Higher is more magenta, lower more green.</source>
        <extracomment>local.tint</extracomment>
        <translation>Un valor mayor es más magenta; uno menor, más verde.</translation>
    </message>
    <message>
        <source>Saturation</source>
        <extracomment>local.saturation</extracomment>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Makes colours stronger or weaker.</source>
        <extracomment>local.saturation</extracomment>
        <translation>Aviva o apaga los colores.</translation>
    </message>
    <message>
        <source>Brings out fine structure. Lower it to smooth skin.</source>
        <extracomment>local.texture</extracomment>
        <translation>Realza la estructura fina. Bájela para suavizar la piel.</translation>
    </message>
    <message>
        <source>Gives shapes more depth. Lower it for a soft glow.</source>
        <extracomment>local.clarity</extracomment>
        <translation>Da más volumen a las formas. Bájela para un resplandor suave.</translation>
    </message>
    <message>
        <source>Clears the distance and deepens the sky. Lower it for mist.</source>
        <extracomment>local.dehaze</extracomment>
        <translation>Despeja la lejanía e intensifica el cielo. Baje el valor para añadir neblina.</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <extracomment>local.sharpness</extracomment>
        <translation>Nitidez</translation>
    </message>
    <message>
        <source>Makes edges crisper. Lower it to blur. Judge it at 100%.</source>
        <extracomment>local.sharpness</extracomment>
        <translation>Define más los bordes. Bájela para desenfocar. Evalúela al 100%.</translation>
    </message>
    <message>
        <source>Smooths the grain that lifted shadows show. Judge it at 100%.</source>
        <extracomment>local.noise</extracomment>
        <translation>Suaviza el grano que aparece al aclarar las sombras. Evalúela al 100%.</translation>
    </message>
    <message>
        <source>Vibrance and saturation</source>
        <extracomment>color</extracomment>
        <translation>Intensidad y saturación</translation>
    </message>
    <message>
        <source>Makes colours stronger or weaker, and keeps their hue and lightness.</source>
        <extracomment>color</extracomment>
        <translation>Aviva o apaga los colores, y conserva su tono y su luminosidad.</translation>
    </message>
    <message>
        <source>presence, chroma, colourfulness, velvia</source>
        <extracomment>color</extracomment>
        <translation>presencia, croma, colorido, viveza, velvia</translation>
    </message>
    <message>
        <source>Vibrance</source>
        <extracomment>color.vibrance</extracomment>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Acts most on dull colours, and little on skin.</source>
        <extracomment>color.vibrance</extracomment>
        <translation>Actúa sobre todo en los colores apagados, y poco en la piel.</translation>
    </message>
    <message>
        <source>Acts on all colours alike. At -100 the picture is grey.</source>
        <extracomment>color.saturation</extracomment>
        <translation>Actúa por igual en todos los colores. En -100 la imagen es gris.</translation>
    </message>
    <message>
        <source>Colour mixer</source>
        <extracomment>color_mixer</extracomment>
        <translation>Mezclador de color</translation>
    </message>
    <message>
        <source>Changes the hue, saturation and luminance of one colour at a time. Greys stay as they are.</source>
        <extracomment>color_mixer</extracomment>
        <translation>Cambia el tono, la saturación y la luminancia de cada color por separado. Los grises no cambian.</translation>
    </message>
    <message>
        <source>HSL, colour zones, colour equalizer, selective colour, targeted adjustment</source>
        <extracomment>color_mixer</extracomment>
        <translation>HSL, TSL, zonas de color, ecualizador de color, color selectivo, corrección selectiva, ajuste de destino</translation>
    </message>
    <message>
        <source>Drag up or down on a colour in the picture to move its sliders.</source>
        <extracomment>color_mixer</extracomment>
        <translation>Arrastre hacia arriba o abajo sobre un color de la imagen para mover sus deslizadores.</translation>
    </message>
    <message>
        <source>Red hue</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>Tono de rojo</translation>
    </message>
    <message>
        <source>Turns these colours toward their neighbours.</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>Desplaza estos colores hacia los vecinos.</translation>
    </message>
    <message>
        <source>Hue</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Orange hue</source>
        <extracomment>color_mixer.orange_hue</extracomment>
        <translation>Tono de naranja</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>color_mixer.orange_hue</extracomment>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Yellow hue</source>
        <extracomment>color_mixer.yellow_hue</extracomment>
        <translation>Tono de amarillo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>color_mixer.yellow_hue</extracomment>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>color_mixer.green_hue</extracomment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Aqua hue</source>
        <extracomment>color_mixer.aqua_hue</extracomment>
        <translation>Tono de aguamarina</translation>
    </message>
    <message>
        <source>Aqua</source>
        <extracomment>color_mixer.aqua_hue</extracomment>
        <translation>Aguamarina</translation>
    </message>
    <message>
        <source>Blue hue</source>
        <extracomment>color_mixer.blue_hue</extracomment>
        <translation>Tono de azul</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>color_mixer.blue_hue</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Purple</source>
        <extracomment>color_mixer.purple_hue</extracomment>
        <translation>Púrpura</translation>
    </message>
    <message>
        <source>Magenta hue</source>
        <extracomment>color_mixer.magenta_hue</extracomment>
        <translation>Tono de magenta</translation>
    </message>
    <message>
        <source>Magenta</source>
        <extracomment>color_mixer.magenta_hue</extracomment>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Red saturation</source>
        <extracomment>color_mixer.red_saturation</extracomment>
        <translation>Saturación de rojo</translation>
    </message>
    <message>
        <source>Makes these colours stronger or weaker. At -100 they are grey.</source>
        <extracomment>color_mixer.red_saturation</extracomment>
        <translation>Aviva o apaga estos colores. En -100 son grises.</translation>
    </message>
    <message>
        <source>Orange saturation</source>
        <extracomment>color_mixer.orange_saturation</extracomment>
        <translation>Saturación de naranja</translation>
    </message>
    <message>
        <source>Yellow saturation</source>
        <extracomment>color_mixer.yellow_saturation</extracomment>
        <translation>Saturación de amarillo</translation>
    </message>
    <message>
        <source>Green saturation</source>
        <extracomment>color_mixer.green_saturation</extracomment>
        <translation>Saturación de verde</translation>
    </message>
    <message>
        <source>Aqua saturation</source>
        <extracomment>color_mixer.aqua_saturation</extracomment>
        <translation>Saturación de aguamarina</translation>
    </message>
    <message>
        <source>Blue saturation</source>
        <extracomment>color_mixer.blue_saturation</extracomment>
        <translation>Saturación de azul</translation>
    </message>
    <message>
        <source>Purple saturation</source>
        <extracomment>color_mixer.purple_saturation</extracomment>
        <translation>Saturación de púrpura</translation>
    </message>
    <message>
        <source>Magenta saturation</source>
        <extracomment>color_mixer.magenta_saturation</extracomment>
        <translation>Saturación de magenta</translation>
    </message>
    <message>
        <source>Red luminance</source>
        <extracomment>color_mixer.red_luminance</extracomment>
        <translation>Luminancia de rojo</translation>
    </message>
    <message>
        <source>Makes these colours lighter or darker, and the purest of them most.</source>
        <extracomment>color_mixer.red_luminance</extracomment>
        <translation>Aclara u oscurece estos colores, sobre todo los más puros.</translation>
    </message>
    <message>
        <source>Orange luminance</source>
        <extracomment>color_mixer.orange_luminance</extracomment>
        <translation>Luminancia de naranja</translation>
    </message>
    <message>
        <source>Yellow luminance</source>
        <extracomment>color_mixer.yellow_luminance</extracomment>
        <translation>Luminancia de amarillo</translation>
    </message>
    <message>
        <source>Green luminance</source>
        <extracomment>color_mixer.green_luminance</extracomment>
        <translation>Luminancia de verde</translation>
    </message>
    <message>
        <source>Aqua luminance</source>
        <extracomment>color_mixer.aqua_luminance</extracomment>
        <translation>Luminancia de aguamarina</translation>
    </message>
    <message>
        <source>Blue luminance</source>
        <extracomment>color_mixer.blue_luminance</extracomment>
        <translation>Luminancia de azul</translation>
    </message>
    <message>
        <source>Purple luminance</source>
        <extracomment>color_mixer.purple_luminance</extracomment>
        <translation>Luminancia de púrpura</translation>
    </message>
    <message>
        <source>Magenta luminance</source>
        <extracomment>color_mixer.magenta_luminance</extracomment>
        <translation>Luminancia de magenta</translation>
    </message>
    <message>
        <source>Black and white</source>
        <extracomment>monochrome</extracomment>
        <translation>Blanco y negro</translation>
    </message>
    <message>
        <source>Turns each colour into a grey of your choice. Colour grading can then tone the picture.</source>
        <extracomment>monochrome</extracomment>
        <translation>Convierte cada color en el gris que elija. Después, Gradación de color puede virar la imagen.</translation>
    </message>
    <message>
        <source>B&amp;W, BW, greyscale, channel mixer, treatment</source>
        <extracomment>monochrome</extracomment>
        <translation>B/N, B&amp;W, BN, ByN, escala de grises, monocromo, mezclador de canales, tratamiento</translation>
    </message>
    <message>
        <source>Drag up or down on the picture to lighten or darken what had that colour.</source>
        <extracomment>monochrome</extracomment>
        <translation>Arrastre hacia arriba o abajo sobre la imagen para aclarar u oscurecer lo que tenía ese color.</translation>
    </message>
    <message>
        <source>Red in black and white</source>
        <extracomment>monochrome.red</extracomment>
        <translation>Rojo en blanco y negro</translation>
    </message>
    <message>
        <source>How light a grey these colours become.</source>
        <extracomment>monochrome.red</extracomment>
        <translation>Lo claro que es el gris en que se convierten estos colores.</translation>
    </message>
    <message>
        <source>Orange in black and white</source>
        <extracomment>monochrome.orange</extracomment>
        <translation>Naranja en blanco y negro</translation>
    </message>
    <message>
        <source>Yellow in black and white</source>
        <extracomment>monochrome.yellow</extracomment>
        <translation>Amarillo en blanco y negro</translation>
    </message>
    <message>
        <source>Green in black and white</source>
        <extracomment>monochrome.green</extracomment>
        <translation>Verde en blanco y negro</translation>
    </message>
    <message>
        <source>Aqua in black and white</source>
        <extracomment>monochrome.aqua</extracomment>
        <translation>Aguamarina en blanco y negro</translation>
    </message>
    <message>
        <source>Blue in black and white</source>
        <extracomment>monochrome.blue</extracomment>
        <translation>Azul en blanco y negro</translation>
    </message>
    <message>
        <source>Purple in black and white</source>
        <extracomment>monochrome.purple</extracomment>
        <translation>Púrpura en blanco y negro</translation>
    </message>
    <message>
        <source>Magenta in black and white</source>
        <extracomment>monochrome.magenta</extracomment>
        <translation>Magenta en blanco y negro</translation>
    </message>
    <message>
        <source>Colour grading</source>
        <extracomment>color_grading</extracomment>
        <translation>Gradación de color</translation>
    </message>
    <message>
        <source>Tints the shadows, the midtones and the highlights, each in its own way.</source>
        <extracomment>color_grading</extracomment>
        <translation>Tiñe por separado las sombras, los medios tonos y las iluminaciones.</translation>
    </message>
    <message>
        <source>split toning, colour balance, colour wheels, sepia, lift, gamma, gain</source>
        <extracomment>color_grading</extracomment>
        <translation>dividir tonos, virado, etalonaje, balance de color, equilibrio de color, ruedas de color, sepia, lift, gamma, ganancia</translation>
    </message>
    <message>
        <source>Shadow hue</source>
        <extracomment>color_grading.shadows_hue</extracomment>
        <translation>Tono de sombras</translation>
    </message>
    <message>
        <source>The colour of the tint.</source>
        <extracomment>color_grading.shadows_hue</extracomment>
        <translation>El color del tinte.</translation>
    </message>
    <message>
        <source>Shadow saturation</source>
        <extracomment>color_grading.shadows_saturation</extracomment>
        <translation>Saturación de sombras</translation>
    </message>
    <message>
        <source>How strong the tint is. It leaves the lightness as it is.</source>
        <extracomment>color_grading.shadows_saturation</extracomment>
        <translation>La fuerza del tinte. No cambia la luminosidad.</translation>
    </message>
    <message>
        <source>Shadow luminance</source>
        <extracomment>color_grading.shadows_luminance</extracomment>
        <translation>Luminancia de sombras</translation>
    </message>
    <message>
        <source>Makes these tones lighter or darker. Black stays black.</source>
        <extracomment>color_grading.shadows_luminance</extracomment>
        <translation>Aclara u oscurece estos tonos. El negro sigue siendo negro.</translation>
    </message>
    <message>
        <source>Midtone hue</source>
        <extracomment>color_grading.midtones_hue</extracomment>
        <translation>Tono de medios tonos</translation>
    </message>
    <message>
        <source>Midtones</source>
        <extracomment>color_grading.midtones_hue</extracomment>
        <translation>Medios</translation>
    </message>
    <message>
        <source>Midtone saturation</source>
        <extracomment>color_grading.midtones_saturation</extracomment>
        <translation>Saturación de medios tonos</translation>
    </message>
    <message>
        <source>Midtone luminance</source>
        <extracomment>color_grading.midtones_luminance</extracomment>
        <translation>Luminancia de medios tonos</translation>
    </message>
    <message>
        <source>Highlight hue</source>
        <extracomment>color_grading.highlights_hue</extracomment>
        <translation>Tono de iluminaciones</translation>
    </message>
    <message>
        <source>Highlight saturation</source>
        <extracomment>color_grading.highlights_saturation</extracomment>
        <translation>Saturación de iluminaciones</translation>
    </message>
    <message>
        <source>Highlight luminance</source>
        <extracomment>color_grading.highlights_luminance</extracomment>
        <translation>Luminancia de iluminaciones</translation>
    </message>
    <message>
        <source>Global hue</source>
        <extracomment>color_grading.global_hue</extracomment>
        <translation>Tono global</translation>
    </message>
    <message>
        <source>Global</source>
        <extracomment>color_grading.global_hue</extracomment>
        <translation>Global</translation>
    </message>
    <message>
        <source>Global saturation</source>
        <extracomment>color_grading.global_saturation</extracomment>
        <translation>Saturación global</translation>
    </message>
    <message>
        <source>Global luminance</source>
        <extracomment>color_grading.global_luminance</extracomment>
        <translation>Luminancia global</translation>
    </message>
    <message>
        <source>Blending</source>
        <extracomment>color_grading.blending</extracomment>
        <translation>Fusión</translation>
    </message>
    <message>
        <source>How far the shadows, midtones and highlights reach into each other.</source>
        <extracomment>color_grading.blending</extracomment>
        <translation>Cuánto se superponen las sombras, los medios tonos y las iluminaciones.</translation>
    </message>
    <message>
        <source>Balance</source>
        <extracomment>color_grading.balance</extracomment>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Gives more of the picture to the shadows&apos; wheel, or to the highlights&apos;.</source>
        <extracomment>color_grading.balance</extracomment>
        <translation>Asigna más parte de la imagen a la rueda de las sombras o a la de las iluminaciones.</translation>
    </message>
    <message>
        <source>Vignette</source>
        <extracomment>vignette</extracomment>
        <translation>Viñeta</translation>
    </message>
    <message>
        <source>Darkens or lightens the edges of the picture as it is cropped, to draw the eye inward.</source>
        <extracomment>vignette</extracomment>
        <translation>Oscurece o aclara los bordes de la imagen recortada, para llevar la mirada al centro.</translation>
    </message>
    <message>
        <source>post-crop vignetting, corners</source>
        <extracomment>vignette</extracomment>
        <translation>viñetas posteriores al recorte, viñeteado, viñeteo, esquinas</translation>
    </message>
    <message>
        <source>Below 0 the corners darken, as with a lens. Above 0 they fade to white.</source>
        <extracomment>vignette.amount</extracomment>
        <translation>Por debajo de 0 las esquinas se oscurecen, como con un objetivo. Por encima se funden a blanco.</translation>
    </message>
    <message>
        <source>Vignette midpoint</source>
        <extracomment>vignette.midpoint</extracomment>
        <translation>Punto medio de la viñeta</translation>
    </message>
    <message>
        <source>Higher keeps the vignette nearer to the corners.</source>
        <extracomment>vignette.midpoint</extracomment>
        <translation>Un valor mayor limita la viñeta más a las esquinas.</translation>
    </message>
    <message>
        <source>Vignette roundness</source>
        <extracomment>vignette.roundness</extracomment>
        <translation>Redondez de la viñeta</translation>
    </message>
    <message>
        <source>From the frame&apos;s own rectangle, through an oval, to a circle.</source>
        <extracomment>vignette.roundness</extracomment>
        <translation>Del rectángulo del encuadre a un círculo, pasando por un óvalo.</translation>
    </message>
    <message>
        <source>Roundness</source>
        <extracomment>vignette.roundness</extracomment>
        <translation>Redondez</translation>
    </message>
    <message>
        <source>Vignette feather</source>
        <extracomment>vignette.feather</extracomment>
        <translation>Calado de la viñeta</translation>
    </message>
    <message>
        <source>How softly the vignette sets in.</source>
        <extracomment>vignette.feather</extracomment>
        <translation>La suavidad con que empieza la viñeta.</translation>
    </message>
    <message>
        <source>Feather</source>
        <extracomment>vignette.feather</extracomment>
        <translation>Calado</translation>
    </message>
    <message>
        <source>Vignette highlights</source>
        <extracomment>vignette.highlights</extracomment>
        <translation>Iluminaciones de la viñeta</translation>
    </message>
    <message>
        <source>Keeps lamps and bright skies bright inside a dark vignette.</source>
        <extracomment>vignette.highlights</extracomment>
        <translation>Mantiene el brillo de las lámparas y los cielos claros dentro de una viñeta oscura.</translation>
    </message>
    <message>
        <source>Log profile</source>
        <extracomment>log_profile</extracomment>
        <translation>Perfil logarítmico</translation>
    </message>
    <message>
        <source>Gives every stop the same share of the tones: a flat start for curves, in place of the tone map.</source>
        <extracomment>log_profile</extracomment>
        <translation>Da a cada paso la misma porción de los tonos: una base plana para las curvas, en lugar del mapeo tonal.</translation>
    </message>
    <message>
        <source>unbreak input profile</source>
        <extracomment>log_profile</extracomment>
        <translation>corregir perfil de entrada, log</translation>
    </message>
    <message>
        <source>Set the grey point and the range from the picture.</source>
        <extracomment>log_profile</extracomment>
        <translation>Ajustar el punto gris y el rango según la imagen.</translation>
    </message>
    <message>
        <source>Middle grey</source>
        <extracomment>log_profile.grey_percent</extracomment>
        <translation>Gris medio</translation>
    </message>
    <message>
        <source>The light from which the stops are counted.</source>
        <extracomment>log_profile.grey_percent</extracomment>
        <translation>La luz desde la que se cuentan los pasos.</translation>
    </message>
    <message>
        <source>Black point</source>
        <extracomment>log_profile.shadows_ev</extracomment>
        <translation>Punto negro</translation>
    </message>
    <message>
        <source>The light, relative to middle grey, that becomes black.</source>
        <extracomment>log_profile.shadows_ev</extracomment>
        <translation>La luz, respecto al gris medio, que pasa a ser negro.</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>log_profile.range_ev</extracomment>
        <translation>Rango</translation>
    </message>
    <message>
        <source>How many stops lie between black and white.</source>
        <extracomment>log_profile.range_ev</extracomment>
        <translation>Cuántos pasos hay entre el negro y el blanco.</translation>
    </message>
    <message>
        <source>Light that is added first, so that the darkest noise is not stretched.</source>
        <extracomment>log_profile.noise_ev</extracomment>
        <translation>Luz que se añade primero, para no amplificar el ruido más oscuro.</translation>
    </message>
    <message>
        <source>Factor</source>
        <extracomment>log_profile.factor</extracomment>
        <translation>Factor</translation>
    </message>
    <message>
        <source>Multiplies the light first.</source>
        <extracomment>log_profile.factor</extracomment>
        <translation>Multiplica primero la luz.</translation>
    </message>
    <message>
        <source>Tone map</source>
        <extracomment>tone_map</extracomment>
        <translation>Mapeo tonal</translation>
    </message>
    <message>
        <source>Fits the scene&apos;s light to a screen, with a soft shoulder. Middle grey and hues stay as they are.</source>
        <extracomment>tone_map</extracomment>
        <translation>Adapta la luz de la escena a una pantalla, con una transición suave al blanco. El gris medio y los colores no cambian.</translation>
    </message>
    <message>
        <source>filmic, sigmoid, base curve</source>
        <extracomment>tone_map</extracomment>
        <translation>fílmico, filmic, sigmoide, curva base, mapeo de tonos</translation>
    </message>
    <message>
        <source>How steeply tones part around middle grey.</source>
        <extracomment>tone_map.contrast</extracomment>
        <translation>Cuánto se separan los tonos en torno al gris medio.</translation>
    </message>
    <message>
        <source>White point</source>
        <extracomment>tone_map.white_ev</extracomment>
        <translation>Punto blanco</translation>
    </message>
    <message>
        <source>How far above middle grey light turns white. Raise it to keep more of the highlights.</source>
        <extracomment>tone_map.white_ev</extracomment>
        <translation>A cuánto por encima del gris medio la luz pasa a ser blanco. Súbalo para conservar más iluminaciones.</translation>
    </message>
    <message>
        <source>Curves</source>
        <extracomment>curves</extracomment>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Reshapes the tones: of all channels together, of brightness only, or of each channel.</source>
        <extracomment>curves</extracomment>
        <translation>Remodela los tonos: de todos los canales juntos, solo del brillo o de cada canal.</translation>
    </message>
    <message>
        <source>tone curve, point curve, levels</source>
        <extracomment>curves</extracomment>
        <translation>curva de tonos, curva de puntos, niveles</translation>
    </message>
    <message>
        <source>RGB</source>
        <extracomment>curves.rgb</extracomment>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Up is brighter. Where it is steep, colours get stronger too.</source>
        <extracomment>curves.rgb</extracomment>
        <translation>Hacia arriba, más claro. Donde la pendiente es fuerte, también se avivan los colores.</translation>
    </message>
    <message>
        <source>Luma</source>
        <extracomment>curves.luma</extracomment>
        <translation>Luma</translation>
    </message>
    <message>
        <source>Up is brighter. Hue and saturation stay.</source>
        <extracomment>curves.luma</extracomment>
        <translation>Hacia arriba, más claro. El tono y la saturación no cambian.</translation>
    </message>
    <message>
        <source>Up is redder, down more cyan.</source>
        <extracomment>curves.red</extracomment>
        <translation>Hacia arriba, más rojo; hacia abajo, más cian.</translation>
    </message>
    <message>
        <source>Up is greener, down more magenta.</source>
        <extracomment>curves.green</extracomment>
        <translation>Hacia arriba, más verde; hacia abajo, más magenta.</translation>
    </message>
    <message>
        <source>Up is bluer, down more yellow.</source>
        <extracomment>curves.blue</extracomment>
        <translation>Hacia arriba, más azul; hacia abajo, más amarillo.</translation>
    </message>
    <message>
        <source>Split toning</source>
        <extracomment>split_toning</extracomment>
        <translation>Dividir tonos</translation>
    </message>
    <message>
        <source>Gives the finished picture one tint in its shadows and another in its highlights, like a toned print.</source>
        <extracomment>split_toning</extracomment>
        <translation>Da a la imagen final un tinte en las sombras y otro en las iluminaciones, como una copia virada.</translation>
    </message>
    <message>
        <source>duotone, sepia, selenium</source>
        <extracomment>split_toning</extracomment>
        <translation>duotono, virado, sepia, selenio</translation>
    </message>
    <message>
        <source>How strongly the light tones are tinted.</source>
        <extracomment>split_toning.highlights_saturation</extracomment>
        <translation>Cuánto se tiñen los tonos claros.</translation>
    </message>
    <message>
        <source>How strongly the dark tones are tinted.</source>
        <extracomment>split_toning.shadows_saturation</extracomment>
        <translation>Cuánto se tiñen los tonos oscuros.</translation>
    </message>
    <message>
        <source>Gives more of the picture to the shadows&apos; tint, or to the highlights&apos;.</source>
        <extracomment>split_toning.balance</extracomment>
        <translation>Asigna más parte de la imagen al tinte de las sombras o al de las iluminaciones.</translation>
    </message>
    <message>
        <source>LUT</source>
        <extracomment>lut</extracomment>
        <translation>LUT</translation>
    </message>
    <message>
        <source>Applies a look from a .cube file or a Hald picture.</source>
        <extracomment>lut</extracomment>
        <translation>Aplica un estilo de un archivo .cube o de una imagen Hald.</translation>
    </message>
    <message>
        <source>lookup table, 3D LUT, HaldCLUT, film simulation, creative profile</source>
        <extracomment>lut</extracomment>
        <translation>tabla de consulta, LUT 3D, HaldCLUT, simulación de película, perfil creativo</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>lut.file</extracomment>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>A .cube file, or a Hald picture. The edit keeps its path.</source>
        <extracomment>lut.file</extracomment>
        <translation>Un archivo .cube o una imagen Hald. La edición guarda su ruta.</translation>
    </message>
    <message>
        <source>Colour lookup tables</source>
        <extracomment>lut.file</extracomment>
        <translation>Tablas de consulta de color</translation>
    </message>
    <message>
        <source>How much of the look to use.</source>
        <extracomment>lut.amount</extracomment>
        <translation>En qué medida se aplica el estilo.</translation>
    </message>
    <message>
        <source>Made for</source>
        <extracomment>lut.space</extracomment>
        <translation>Creada para</translation>
    </message>
    <message>
        <source>The colours that the LUT takes and gives. Most for photos use sRGB.</source>
        <extracomment>lut.space</extracomment>
        <translation>Los colores que la LUT recibe y devuelve. Casi todas las de fotografía usan sRGB.</translation>
    </message>
    <message>
        <source>sRGB</source>
        <extracomment>lut.space</extracomment>
        <translation>sRGB</translation>
    </message>
    <message>
        <source>Rec. 709, gamma 2.4</source>
        <extracomment>lut.space</extracomment>
        <translation>Rec. 709, gamma 2.4</translation>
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
        <translation>sRGB lineal</translation>
    </message>
    <message>
        <source>Linear Rec. 2020</source>
        <extracomment>lut.space</extracomment>
        <translation>Rec. 2020 lineal</translation>
    </message>
    <message>
        <source>Non-local means</source>
        <extracomment>nlmeans</extracomment>
        <translation>Medias no locales</translation>
    </message>
    <message>
        <source>Removes noise by averaging each pixel with others whose surroundings look alike.</source>
        <extracomment>nlmeans</extracomment>
        <translation>Quita el ruido promediando cada píxel con otros de entorno parecido.</translation>
    </message>
    <message>
        <source>NLM, denoise, astrophoto</source>
        <extracomment>nlmeans</extracomment>
        <translation>NLM, reducción de ruido, astrofotografía, denoise</translation>
    </message>
    <message>
        <source>Set the strengths from the noise in the picture.</source>
        <extracomment>nlmeans</extracomment>
        <translation>Ajustar las fuerzas según el ruido de la imagen.</translation>
    </message>
    <message>
        <source>How much noise to remove: its standard deviation in 8-bit sRGB codes.</source>
        <extracomment>nlmeans.strength</extracomment>
        <translation>Cuánto ruido se quita: su desviación estándar en niveles sRGB de 8 bits.</translation>
    </message>
    <message>
        <source>Patch</source>
        <extracomment>nlmeans.patch</extracomment>
        <translation>Parche</translation>
    </message>
    <message>
        <source>The width of the surroundings that are compared. Smaller keeps finer detail; larger is smoother.</source>
        <extracomment>nlmeans.patch</extracomment>
        <translation>El ancho de los entornos que se comparan. Uno menor conserva detalles más finos; uno mayor suaviza más.</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>nlmeans.search</extracomment>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>The width of the area that is averaged. Larger removes coarser noise, and is slower.</source>
        <extracomment>nlmeans.search</extracomment>
        <translation>El ancho del área que se promedia. Uno mayor quita ruido más grueso y es más lento.</translation>
    </message>
    <message>
        <source>Colour strength</source>
        <extracomment>nlmeans.chroma_strength</extracomment>
        <translation>Fuerza de color</translation>
    </message>
    <message>
        <source>The strength for colour noise. At 0 it follows Strength.</source>
        <extracomment>nlmeans.chroma_strength</extracomment>
        <translation>La fuerza para el ruido de color. En 0 sigue a Fuerza.</translation>
    </message>
    <message>
        <source>Colour patch</source>
        <extracomment>nlmeans.chroma_patch</extracomment>
        <translation>Parche de color</translation>
    </message>
    <message>
        <source>The patch for colour noise. At 0 it follows Patch.</source>
        <extracomment>nlmeans.chroma_patch</extracomment>
        <translation>El parche para el ruido de color. En 0 sigue a Parche.</translation>
    </message>
    <message>
        <source>Colour search</source>
        <extracomment>nlmeans.chroma_search</extracomment>
        <translation>Búsqueda de color</translation>
    </message>
    <message>
        <source>The search area for colour noise. At 0 it follows Search.</source>
        <extracomment>nlmeans.chroma_search</extracomment>
        <translation>El área de búsqueda para el ruido de color. En 0 sigue a Búsqueda.</translation>
    </message>
    <message>
        <source>Box blur</source>
        <extracomment>box_blur</extracomment>
        <translation>Desenfoque de cuadro</translation>
    </message>
    <message>
        <source>Replaces each pixel with the mean of a square around it.</source>
        <extracomment>box_blur</extracomment>
        <translation>Sustituye cada píxel por la media de un cuadrado a su alrededor.</translation>
    </message>
    <message>
        <source>How far the square reaches on each side.</source>
        <extracomment>box_blur.radius</extracomment>
        <translation>Hasta dónde llega el cuadrado por cada lado.</translation>
    </message>
    <message>
        <source>Gaussian blur</source>
        <extracomment>gaussian_blur</extracomment>
        <translation>Desenfoque gaussiano</translation>
    </message>
    <message>
        <source>Softens the picture evenly in all directions.</source>
        <extracomment>gaussian_blur</extracomment>
        <translation>Suaviza la imagen por igual en todas las direcciones.</translation>
    </message>
    <message>
        <source>The blur&apos;s standard deviation.</source>
        <extracomment>gaussian_blur.sigma</extracomment>
        <translation>La desviación estándar del desenfoque.</translation>
    </message>
    <message>
        <source>Custom convolution</source>
        <extracomment>convolve</extracomment>
        <translation>Convolución a medida</translation>
    </message>
    <message>
        <source>Replaces each pixel with a weighted sum of those around it.</source>
        <extracomment>convolve</extracomment>
        <translation>Sustituye cada píxel por una suma ponderada de los que lo rodean.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>The weights, as they lie over the picture. The marked one is the pixel&apos;s own.</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Los pesos, tal como quedan sobre la imagen. El marcado es el del propio píxel.</translation>
    </message>
    <message>
        <source>Identity</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Enfocar</translation>
    </message>
    <message>
        <source>Emboss</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Relieve</translation>
    </message>
    <message>
        <source>Laplacian</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Laplaciano</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Normalise</source>
        <extracomment>convolve.normalize</extracomment>
        <translation>Normalizar</translation>
    </message>
    <message>
        <source>Divides the weights by their sum, so that brightness stays as it is.</source>
        <extracomment>convolve.normalize</extracomment>
        <translation>Divide los pesos por su suma, para que el brillo no cambie.</translation>
    </message>
    <message>
        <source>Bias</source>
        <extracomment>convolve.bias</extracomment>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Added to the result, to show what is negative. Middle grey is 0.18.</source>
        <extracomment>convolve.bias</extracomment>
        <translation>Se suma al resultado para mostrar lo negativo. El gris medio es 0.18.</translation>
    </message>
    <message>
        <source>Sobel edges</source>
        <extracomment>sobel</extracomment>
        <translation>Bordes de Sobel</translation>
    </message>
    <message>
        <source>Shows how quickly brightness changes, in place of the picture.</source>
        <extracomment>sobel</extracomment>
        <translation>Muestra, en lugar de la imagen, con qué rapidez cambia el brillo.</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>sobel.output</extracomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The strength of each edge, its rise to the right or downward, or the way it faces.</source>
        <extracomment>sobel.output</extracomment>
        <translation>La fuerza de cada borde, su pendiente hacia la derecha o hacia abajo, o su orientación.</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <extracomment>sobel.output</extracomment>
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>Direction</source>
        <extracomment>sobel.output</extracomment>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Grain</source>
        <extracomment>grain</extracomment>
        <translation>Grano</translation>
    </message>
    <message>
        <source>Adds the grain of film, most of all to the mid-tones. It looks the same at any export size.</source>
        <extracomment>grain</extracomment>
        <translation>Añade grano de película, sobre todo en los medios tonos. Se ve igual a cualquier tamaño de exportación.</translation>
    </message>
    <message>
        <source>film grain</source>
        <extracomment>grain</extracomment>
        <translation>grano de película, granulado</translation>
    </message>
    <message>
        <source>How strongly the grain shows.</source>
        <extracomment>grain.amount</extracomment>
        <translation>Cuánto se nota el grano.</translation>
    </message>
    <message>
        <source>Grain size</source>
        <extracomment>grain.size</extracomment>
        <translation>Tamaño del grano</translation>
    </message>
    <message>
        <source>From the fine grain of a slow film to the large grain of a fast one.</source>
        <extracomment>grain.size</extracomment>
        <translation>Del grano fino de una película lenta al grueso de una rápida.</translation>
    </message>
    <message>
        <source>Grain roughness</source>
        <extracomment>grain.roughness</extracomment>
        <translation>Rugosidad del grano</translation>
    </message>
    <message>
        <source>From an even texture to grains that gather in clumps.</source>
        <extracomment>grain.roughness</extracomment>
        <translation>De una textura uniforme a granos que se agrupan.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <extracomment>grain.roughness</extracomment>
        <translation>Rugosidad</translation>
    </message>
    <message>
        <source>Resize</source>
        <extracomment>resize</extracomment>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Scales the finished picture down to fit a size. It never enlarges.</source>
        <extracomment>resize</extracomment>
        <translation>Reduce la imagen final para que quepa en un tamaño. Nunca la amplía.</translation>
    </message>
    <message>
        <source>The picture is at most this wide.</source>
        <extracomment>resize.width</extracomment>
        <translation>El ancho máximo de la imagen.</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>resize.height</extracomment>
        <translation>Alto</translation>
    </message>
    <message>
        <source>The picture is at most this tall.</source>
        <extracomment>resize.height</extracomment>
        <translation>El alto máximo de la imagen.</translation>
    </message>
    <message>
        <source>Filter</source>
        <extracomment>resize.filter</extracomment>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Lanczos is a little crisper.</source>
        <extracomment>resize.filter</extracomment>
        <translation>Lanczos es algo más nítido.</translation>
    </message>
    <message>
        <source>Cubic</source>
        <extracomment>resize.filter</extracomment>
        <translation>Cúbico</translation>
    </message>
    <message>
        <source>Lanczos</source>
        <extracomment>resize.filter</extracomment>
        <translation>Lanczos</translation>
    </message>
    <message>
        <source>Output</source>
        <extracomment>output</extracomment>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Converts to the colours of the screen or of the exported file.</source>
        <extracomment>output</extracomment>
        <translation>Convierte a los colores de la pantalla o del archivo exportado.</translation>
    </message>
    <message>
        <source>Compress gamut</source>
        <extracomment>output.compress_gamut</extracomment>
        <translation>Comprimir gama</translation>
    </message>
    <message>
        <source>Keeps detail and hue in colours that are too strong or too bright for the output.</source>
        <extracomment>output.compress_gamut</extracomment>
        <translation>Conserva el detalle y el tono de los colores demasiado intensos o brillantes para la salida.</translation>
    </message>
    <message>
        <source>Dither</source>
        <extracomment>output.dither</extracomment>
        <translation>Tramado</translation>
    </message>
    <message>
        <source>Prevents bands in smooth skies, at 8 bits.</source>
        <extracomment>output.dither</extracomment>
        <translation>Evita las bandas en los cielos lisos, a 8 bits.</translation>
    </message>
    <message>
        <source>Brush</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Paint where the mask acts.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Pinte donde actúa la máscara.</translation>
    </message>
    <message>
        <source>How much this shape counts in the mask.</source>
        <extracomment>brush.opacity</extracomment>
        <translation>Cuánto cuenta esta forma en la máscara.</translation>
    </message>
    <message>
        <source>Combine</source>
        <extracomment>brush.combine</extracomment>
        <translation>Combinar</translation>
    </message>
    <message>
        <source>What this shape does to those above it.</source>
        <extracomment>brush.combine</extracomment>
        <translation>Lo que hace esta forma con las de arriba.</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>brush.combine</extracomment>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Subtract</source>
        <extracomment>brush.combine</extracomment>
        <translation>Restar</translation>
    </message>
    <message>
        <source>Intersect</source>
        <extracomment>brush.combine</extracomment>
        <translation>Intersecar</translation>
    </message>
    <message>
        <source>Invert shape</source>
        <extracomment>brush.invert</extracomment>
        <translation>Invertir forma</translation>
    </message>
    <message>
        <source>Takes all that lies outside it.</source>
        <extracomment>brush.invert</extracomment>
        <translation>Abarca todo lo que queda fuera de ella.</translation>
    </message>
    <message>
        <source>Linear gradient</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Degradado lineal</translation>
    </message>
    <message>
        <source>Fades out along a line, as for a sky.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Se desvanece a lo largo de una línea, como para un cielo.</translation>
    </message>
    <message>
        <source>Radial gradient</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Degradado radial</translation>
    </message>
    <message>
        <source>A soft ellipse, as for a face.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Una elipse suave, como para un rostro.</translation>
    </message>
    <message>
        <source>How much of the way to the middle it fades over.</source>
        <extracomment>radial.feather</extracomment>
        <translation>En qué parte del trayecto hasta el centro se desvanece.</translation>
    </message>
    <message>
        <source>Turns the ellipse.</source>
        <extracomment>radial.angle</extracomment>
        <translation>Gira la elipse.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>An outline through corners that you place.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Un contorno que pasa por los vértices que coloque.</translation>
    </message>
    <message>
        <source>Smooth corners</source>
        <extracomment>polygon.smooth</extracomment>
        <translation>Suavizar vértices</translation>
    </message>
    <message>
        <source>Bends the sides into one curve.</source>
        <extracomment>polygon.smooth</extracomment>
        <translation>Une los lados en una sola curva.</translation>
    </message>
    <message>
        <source>Softens the outline, to both sides.</source>
        <extracomment>polygon.feather</extracomment>
        <translation>Suaviza el contorno hacia ambos lados.</translation>
    </message>
    <message>
        <source>Luminance range</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Rango de luminancia</translation>
    </message>
    <message>
        <source>Takes the tones between two limits.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Abarca los tonos entre dos límites.</translation>
    </message>
    <message>
        <source>Darkest</source>
        <extracomment>luminance.from</extracomment>
        <translation>Más oscuro</translation>
    </message>
    <message>
        <source>The darkest tone that it takes fully.</source>
        <extracomment>luminance.from</extracomment>
        <translation>El tono más oscuro que abarca por completo.</translation>
    </message>
    <message>
        <source>Brightest</source>
        <extracomment>luminance.to</extracomment>
        <translation>Más claro</translation>
    </message>
    <message>
        <source>The brightest tone that it takes fully.</source>
        <extracomment>luminance.to</extracomment>
        <translation>El tono más claro que abarca por completo.</translation>
    </message>
    <message>
        <source>How gently it fades beyond the limits.</source>
        <extracomment>luminance.feather</extracomment>
        <translation>La suavidad con que se desvanece fuera de los límites.</translation>
    </message>
    <message>
        <source>Colour range</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Rango de color</translation>
    </message>
    <message>
        <source>Takes what is like the colours that you pick.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>Abarca lo que se parece a los colores que elija.</translation>
    </message>
    <message>
        <source>How unlike those a colour may be.</source>
        <extracomment>color.range</extracomment>
        <translation>Cuánto puede diferir de ellos un color.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <extracomment>mask.opacity</extracomment>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>How strongly the adjustment acts.</source>
        <extracomment>mask.opacity</extracomment>
        <translation>La fuerza con que actúa el ajuste.</translation>
    </message>
    <message>
        <source>Refine edges</source>
        <extracomment>mask.refine</extracomment>
        <translation>Refinar bordes</translation>
    </message>
    <message>
        <source>Lays the mask&apos;s edges onto those of the picture. Higher values look further for them.</source>
        <extracomment>mask.refine</extracomment>
        <translation>Ajusta los bordes de la máscara a los de la imagen. Los valores mayores los buscan más lejos.</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <extracomment>mask.blend</extracomment>
        <translation>Modo de fusión</translation>
    </message>
    <message>
        <source>How the adjusted picture is mixed with the one below.</source>
        <extracomment>mask.blend</extracomment>
        <translation>Cómo se mezcla la imagen ajustada con la de debajo.</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>mask.blend</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Lighten</source>
        <extracomment>mask.blend</extracomment>
        <translation>Aclarar</translation>
    </message>
    <message>
        <source>Darken</source>
        <extracomment>mask.blend</extracomment>
        <translation>Oscurecer</translation>
    </message>
    <message>
        <source>Multiply</source>
        <extracomment>mask.blend</extracomment>
        <translation>Multiplicar</translation>
    </message>
    <message>
        <source>Screen</source>
        <extracomment>mask.blend</extracomment>
        <translation>Trama</translation>
    </message>
    <message>
        <source>Overlay</source>
        <extracomment>mask.blend</extracomment>
        <translation>Superponer</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <extracomment>mask.blend</extracomment>
        <translation>Luminosidad</translation>
    </message>
    <message>
        <source>Difference</source>
        <extracomment>mask.blend</extracomment>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Invert mask</source>
        <extracomment>mask.invert</extracomment>
        <translation>Invertir máscara</translation>
    </message>
    <message>
        <source>Acts everywhere else.</source>
        <extracomment>mask.invert</extracomment>
        <translation>Actúa en todo lo demás.</translation>
    </message>
    <message>
        <source>How much of the brush is its soft edge.</source>
        <extracomment>stroke.feather</extracomment>
        <translation>Qué parte del pincel es borde suave.</translation>
    </message>
    <message>
        <source>Flow</source>
        <extracomment>stroke.flow</extracomment>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>How much one stroke paints. Strokes add up.</source>
        <extracomment>stroke.flow</extracomment>
        <translation>Cuánto pinta cada trazo. Los trazos se acumulan.</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>stroke.erase</extracomment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Takes paint away. Alt does so while it is held.</source>
        <extracomment>stroke.erase</extracomment>
        <translation>Quita lo pintado. Mantener Alt hace lo mismo.</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>spot.mode</extracomment>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Healing takes the source&apos;s texture, and the tone and colour around the spot. Cloning copies the source as it is.</source>
        <extracomment>spot.mode</extracomment>
        <translation>Corregir toma la textura del origen, y el tono y el color que rodean el punto. Clonar copia el origen tal cual.</translation>
    </message>
    <message>
        <source>Heal</source>
        <extracomment>spot.mode</extracomment>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Clone</source>
        <extracomment>spot.mode</extracomment>
        <translation>Clonar</translation>
    </message>
    <message>
        <source>How much of the spot is its soft edge.</source>
        <extracomment>spot.feather</extracomment>
        <translation>Qué parte del punto es borde suave.</translation>
    </message>
    <message>
        <source>Lower it to weaken a wrinkle, and not remove it.</source>
        <extracomment>spot.opacity</extracomment>
        <translation>Bájela para atenuar una arruga sin quitarla.</translation>
    </message>
    <message>
        <source>No look</source>
        <extracomment>preset</extracomment>
        <translation>Sin estilo</translation>
    </message>
    <message>
        <source>Takes away what the other built-in presets set.</source>
        <extracomment>preset</extracomment>
        <translation>Quita lo que ajustan los demás preajustes incluidos.</translation>
    </message>
    <message>
        <source>Crisp</source>
        <extracomment>preset</extracomment>
        <translation>Nítido</translation>
    </message>
    <message>
        <source>More contrast and a slightly deeper sky, with true colours.</source>
        <extracomment>preset</extracomment>
        <translation>Más contraste y un cielo algo más profundo, con colores fieles.</translation>
    </message>
    <message>
        <source>Vivid</source>
        <extracomment>preset</extracomment>
        <translation>Vívido</translation>
    </message>
    <message>
        <source>Rich greens and blues, as on slide film. Skin is spared.</source>
        <extracomment>preset</extracomment>
        <translation>Verdes y azules intensos, como en una diapositiva. Respeta la piel.</translation>
    </message>
    <message>
        <source>Soft portrait</source>
        <extracomment>preset</extracomment>
        <translation>Retrato suave</translation>
    </message>
    <message>
        <source>Light, warm skin and gentle contrast, with quiet surroundings.</source>
        <extracomment>preset</extracomment>
        <translation>Piel clara y cálida y contraste suave, con un entorno discreto.</translation>
    </message>
    <message>
        <source>Golden hour</source>
        <extracomment>preset</extracomment>
        <translation>Hora dorada</translation>
    </message>
    <message>
        <source>The warmth of a low sun.</source>
        <extracomment>preset</extracomment>
        <translation>La calidez de un sol bajo.</translation>
    </message>
    <message>
        <source>Cool morning</source>
        <extracomment>preset</extracomment>
        <translation>Mañana fresca</translation>
    </message>
    <message>
        <source>Pale, airy and a little blue.</source>
        <extracomment>preset</extracomment>
        <translation>Pálido, luminoso y algo azulado.</translation>
    </message>
    <message>
        <source>Teal and orange</source>
        <extracomment>preset</extracomment>
        <translation>Turquesa y naranja</translation>
    </message>
    <message>
        <source>Warm skin and lights against teal shadows, as in the cinema.</source>
        <extracomment>preset</extracomment>
        <translation>Piel y luces cálidas sobre sombras turquesa, como en el cine.</translation>
    </message>
    <message>
        <source>Faded film</source>
        <extracomment>preset</extracomment>
        <translation>Película desvaída</translation>
    </message>
    <message>
        <source>Lifted blacks, creamy whites and fine grain, like an old colour print.</source>
        <extracomment>preset</extracomment>
        <translation>Negros lavados, blancos cremosos y grano fino, como una vieja copia en color.</translation>
    </message>
    <message>
        <source>Deep forest</source>
        <extracomment>preset</extracomment>
        <translation>Bosque profundo</translation>
    </message>
    <message>
        <source>Dark, muted greens, among which warm colours stand out.</source>
        <extracomment>preset</extracomment>
        <translation>Verdes oscuros y apagados, entre los que destacan los colores cálidos.</translation>
    </message>
    <message>
        <source>Mono, classic</source>
        <extracomment>preset</extracomment>
        <translation>B/N, clásico</translation>
    </message>
    <message>
        <source>Black and white with a full range of greys, as through a yellow filter.</source>
        <extracomment>preset</extracomment>
        <translation>Blanco y negro con toda la gama de grises, como con un filtro amarillo.</translation>
    </message>
    <message>
        <source>Mono, red filter</source>
        <extracomment>preset</extracomment>
        <translation>B/N, filtro rojo</translation>
    </message>
    <message>
        <source>Black and white with dark skies and bright skin.</source>
        <extracomment>preset</extracomment>
        <translation>Blanco y negro con cielos oscuros y piel clara.</translation>
    </message>
    <message>
        <source>Mono, press</source>
        <extracomment>preset</extracomment>
        <translation>B/N, prensa</translation>
    </message>
    <message>
        <source>Hard, grainy black and white, like pushed film.</source>
        <extracomment>preset</extracomment>
        <translation>Blanco y negro duro y con grano, como una película forzada.</translation>
    </message>
    <message>
        <source>Mono, sepia</source>
        <extracomment>preset</extracomment>
        <translation>B/N, sepia</translation>
    </message>
    <message>
        <source>A soft, brown-toned print.</source>
        <extracomment>preset</extracomment>
        <translation>Una copia suave, virada a marrón.</translation>
    </message>
    <message>
        <source>Full-size JPEG</source>
        <extracomment>export preset</extracomment>
        <translation>JPEG a tamaño completo</translation>
    </message>
    <message>
        <source>Web</source>
        <extracomment>export preset</extracomment>
        <translation>Web</translation>
    </message>
    <message>
        <source>TIFF for editing</source>
        <extracomment>export preset</extracomment>
        <translation>TIFF para editar</translation>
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
        <translation>sobra el valor &quot;{}&quot;</translation>
    </message>
    <message>
        <source>is not a .cube file: it has no LUT_1D_SIZE or LUT_3D_SIZE</source>
        <extracomment>cube_file</extracomment>
        <translation>no es un archivo .cube: no tiene LUT_1D_SIZE ni LUT_3D_SIZE</translation>
    </message>
    <message>
        <source>has {} rows of values, where its size calls for {}</source>
        <extracomment>cube_file</extracomment>
        <translation>su número de filas de valores es {}, y su tamaño exige {}</translation>
    </message>
    <message>
        <source>its range of inputs is empty</source>
        <extracomment>cube_file</extracomment>
        <translation>su rango de entradas está vacío</translation>
    </message>
    <message>
        <source>the keyword {} is not supported</source>
        <extracomment>cube_file</extracomment>
        <translation>no se admite la palabra clave {}</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <extracomment>cube_file</extracomment>
        <translation>falta un número</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number up to {}, such as 0.25</source>
        <extracomment>cube_file</extracomment>
        <translation>&quot;{}&quot; no es un número de hasta {}, como 0.25</translation>
    </message>
    <message>
        <source>the size must be a whole number from 2 to {}, not {}</source>
        <extracomment>cube_file</extracomment>
        <translation>el tamaño debe ser un número entero de 2 a {}, no {}</translation>
    </message>
    <message>
        <source>is in UTF-16; save it as UTF-8</source>
        <extracomment>cube_file</extracomment>
        <translation>está en UTF-16; guárdelo como UTF-8</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <extracomment>cube_file</extracomment>
        <translation>línea {}: {}</translation>
    </message>
    <message>
        <source>is not a DCP camera profile</source>
        <extracomment>dcp</extracomment>
        <translation>no es un perfil de cámara DCP</translation>
    </message>
    <message>
        <source>is {}x{}, but a Hald LUT&apos;s sides are the cube of a number, such as 512x512</source>
        <extracomment>lut</extracomment>
        <translation>mide {}x{}, pero los lados de una LUT Hald son el cubo de un número, como 512x512</translation>
    </message>
    <message>
        <source>a Hald LUT must be RGB or grey, with 8 or 16 bits</source>
        <extracomment>lut</extracomment>
        <translation>una LUT Hald debe ser RGB o gris, de 8 o 16 bits</translation>
    </message>
    <message>
        <source>CPU ({}, 1 thread)</source>
        <extracomment>cpu_backend</extracomment>
        <translation>CPU ({}, 1 hilo)</translation>
    </message>
    <message>
        <source>CPU ({}, {} threads)</source>
        <extracomment>cpu_backend</extracomment>
        <translation>CPU ({}, {} hilos)</translation>
    </message>
    <message>
        <source>it is not available</source>
        <extracomment>discovery</extracomment>
        <translation>no está disponible</translation>
    </message>
    <message>
        <source>its driver has no compiler</source>
        <extracomment>discovery</extracomment>
        <translation>su controlador no tiene compilador</translation>
    </message>
    <message>
        <source>it lacks OpenCL C 1.2</source>
        <extracomment>discovery</extracomment>
        <translation>carece de OpenCL C 1.2</translation>
    </message>
    <message>
        <source>its work-groups are too small</source>
        <extracomment>discovery</extracomment>
        <translation>sus grupos de trabajo son demasiado pequeños</translation>
    </message>
    <message>
        <source>it has too little local memory</source>
        <extracomment>discovery</extracomment>
        <translation>no tiene suficiente memoria local</translation>
    </message>
    <message>
        <source>it is big-endian</source>
        <extracomment>discovery</extracomment>
        <translation>es big-endian</translation>
    </message>
    <message>
        <source>its driver does not describe it ({} gave {})</source>
        <extracomment>discovery</extracomment>
        <translation>su controlador no lo describe ({} devolvió {})</translation>
    </message>
    <message>
        <source>an error of the driver&apos;s own, number {}</source>
        <extracomment>errors</extracomment>
        <translation>un error propio del controlador, número {}</translation>
    </message>
    <message>
        <source>the device is no longer listed</source>
        <extracomment>opencl_backend</extracomment>
        <translation>el dispositivo ya no aparece en la lista</translation>
    </message>
    <message>
        <source>Own primaries</source>
        <extracomment>coded_color</extracomment>
        <translation>Primarios propios</translation>
    </message>
    <message>
        <source>{}, gamma {:.2g}</source>
        <extracomment>coded_color</extracomment>
        <translation>{}, gamma {:.2g}</translation>
    </message>
    <message>
        <source>That spot is grey. Start on a colour.</source>
        <extracomment>hue_bands</extracomment>
        <translation>Ese punto es gris. Empiece sobre un color.</translation>
    </message>
    <message>
        <source>is neither an ICC file nor one of {}</source>
        <extracomment>output_space</extracomment>
        <translation>no es un archivo ICC ni uno de estos: {}</translation>
    </message>
    <message>
        <source>is not an ICC profile</source>
        <extracomment>output_space</extracomment>
        <translation>no es un perfil ICC</translation>
    </message>
    <message>
        <source>is not an RGB profile, and only RGB pictures can be made</source>
        <extracomment>output_space</extracomment>
        <translation>no es un perfil RGB, y solo se pueden crear imágenes RGB</translation>
    </message>
    <message>
        <source>is a damaged profile, or one for input only</source>
        <extracomment>output_space</extracomment>
        <translation>es un perfil dañado o solo de entrada</translation>
    </message>
    <message>
        <source>{} s left</source>
        <extracomment>pace</extracomment>
        <translation>Quedan {} s</translation>
    </message>
    <message>
        <source>{} min left</source>
        <extracomment>pace</extracomment>
        <translation>Quedan {} min</translation>
    </message>
    <message>
        <source>{:.1f} h left</source>
        <extracomment>pace</extracomment>
        <translation>Quedan {:.1f} h</translation>
    </message>
    <message>
        <source>a snapshot needs a name</source>
        <extracomment>document</extracomment>
        <translation>una instantánea necesita un nombre</translation>
    </message>
    <message>
        <source>the name {} is taken</source>
        <extracomment>document</extracomment>
        <translation>el nombre {} ya está en uso</translation>
    </message>
    <message>
        <source>{} can be used only once</source>
        <extracomment>document</extracomment>
        <translation>{} solo se puede usar una vez</translation>
    </message>
    <message>
        <source>{} is not a duplicate, so it cannot be removed</source>
        <extracomment>document</extracomment>
        <translation>{} no es un duplicado, así que no se puede quitar</translation>
    </message>
    <message>
        <source>{} is not a duplicate, so it cannot be renamed</source>
        <extracomment>document</extracomment>
        <translation>{} no es un duplicado, así que no se puede renombrar</translation>
    </message>
    <message>
        <source>a name cannot be empty, or have an equals sign</source>
        <extracomment>document</extracomment>
        <translation>un nombre no puede estar vacío ni llevar un signo igual</translation>
    </message>
    <message>
        <source>the history has no step {}</source>
        <extracomment>document</extracomment>
        <translation>el historial no tiene el paso {}</translation>
    </message>
    <message>
        <source>the history has no snapshot {}</source>
        <extracomment>document</extracomment>
        <translation>el historial no tiene la instantánea {}</translation>
    </message>
    <message>
        <source>{} does not apply to this photo</source>
        <extracomment>document</extracomment>
        <translation>{} no se aplica a esta foto</translation>
    </message>
    <message>
        <source>this version does not know {}: it is kept, but has no effect</source>
        <extracomment>edit</extracomment>
        <translation>esta versión no reconoce {}: se conserva, pero no tiene efecto</translation>
    </message>
    <message>
        <source>{} was set by a later version, and may look different</source>
        <extracomment>edit</extracomment>
        <translation>{} se ajustó con una versión posterior y puede verse diferente</translation>
    </message>
    <message>
        <source>{} is kept, but has no effect: {}</source>
        <extracomment>edit</extracomment>
        <translation>{} se conserva, pero no tiene efecto: {}</translation>
    </message>
    <message>
        <source>{}.offsets must be an object, in braces</source>
        <extracomment>edit_file</extracomment>
        <translation>{}.offsets debe ser un objeto, entre llaves</translation>
    </message>
    <message>
        <source>{}.offsets.{}: only a slider can be moved, and only by a number</source>
        <extracomment>edit_file</extracomment>
        <translation>{}.offsets.{}: solo se puede mover un deslizador, y solo con un número</translation>
    </message>
    <message>
        <source>not carried over: {}</source>
        <extracomment>edit_file</extracomment>
        <translation>no se transfirió: {}</translation>
    </message>
    <message>
        <source>{} cannot be named {}: a copy of {} has that name</source>
        <extracomment>edit_file</extracomment>
        <translation>{} no puede llamarse {}: una copia de {} tiene ese nombre</translation>
    </message>
    <message>
        <source>has a step without an id of its own</source>
        <extracomment>history</extracomment>
        <translation>tiene un paso sin id propio</translation>
    </message>
    <message>
        <source>lacks the step {}, which {} follows</source>
        <extracomment>history</extracomment>
        <translation>le falta el paso {}, al que sigue {}</translation>
    </message>
    <message>
        <source>{} on</source>
        <extracomment>names</extracomment>
        <translation>Activar {}</translation>
    </message>
    <message>
        <source>{} off</source>
        <extracomment>names</extracomment>
        <translation>Desactivar {}</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>names</extracomment>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>{}, Delete</source>
        <extracomment>names</extracomment>
        <translation>{}, Eliminar</translation>
    </message>
    <message>
        <source>Reset all</source>
        <extracomment>names</extracomment>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Reset {}</source>
        <extracomment>names</extracomment>
        <translation>Restablecer {}</translation>
    </message>
    <message>
        <source>Add {}</source>
        <extracomment>names</extracomment>
        <translation>Añadir {}</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <extracomment>names</extracomment>
        <translation>Quitar {}</translation>
    </message>
    <message>
        <source>Rename to {}</source>
        <extracomment>names</extracomment>
        <translation>Renombrar como {}</translation>
    </message>
    <message>
        <source>Apply settings</source>
        <extracomment>names</extracomment>
        <translation>Aplicar ajustes</translation>
    </message>
    <message>
        <source>Preset: {}</source>
        <extracomment>names</extracomment>
        <translation>Preajuste: {}</translation>
    </message>
    <message>
        <source>Changed outside Calotype</source>
        <extracomment>names</extracomment>
        <translation>Modificado fuera de Calotype</translation>
    </message>
    <message>
        <source>Auto</source>
        <extracomment>names</extracomment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>names</extracomment>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>there is no preset &quot;{}&quot;; the presets are {}</source>
        <extracomment>preset_library</extracomment>
        <translation>no existe el preajuste &quot;{}&quot;; los preajustes son {}</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <extracomment>preset_library</extracomment>
        <translation>un preajuste necesita un nombre</translation>
    </message>
    <message>
        <source>that name is too long for a preset</source>
        <extracomment>preset_library</extracomment>
        <translation>ese nombre es demasiado largo para un preajuste</translation>
    </message>
    <message>
        <source>a preset&apos;s name is that of its file, so it cannot start with a dot or hold a slash</source>
        <extracomment>preset_library</extracomment>
        <translation>el nombre de un preajuste es el de su archivo, así que no puede empezar con un punto ni llevar una barra</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is the name of a built-in preset</source>
        <extracomment>preset_library</extracomment>
        <translation>&quot;{}&quot; es el nombre de un preajuste incluido</translation>
    </message>
    <message>
        <source>was not saved, since it could not be used: {}</source>
        <extracomment>preset_library</extracomment>
        <translation>no se guardó, porque no se podría usar: {}</translation>
    </message>
    <message>
        <source>cannot be read, so it is not replaced; choose another name</source>
        <extracomment>preset_library</extracomment>
        <translation>no se puede leer, así que no se reemplaza; elija otro nombre</translation>
    </message>
    <message>
        <source>there is a preset &quot;{}&quot; already</source>
        <extracomment>preset_library</extracomment>
        <translation>ya existe el preajuste &quot;{}&quot;</translation>
    </message>
    <message>
        <source>{}.{}= needs a slider and a number, as in exposure.ev+=0.3</source>
        <extracomment>setting</extracomment>
        <translation>{}.{}= necesita un deslizador y un número, como en exposure.ev+=0.3</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not MODULE.KEY=VALUE, such as exposure.ev=0.7</source>
        <extracomment>setting</extracomment>
        <translation>&quot;{}&quot; no tiene la forma MODULE.KEY=VALUE, como exposure.ev=0.7</translation>
    </message>
    <message>
        <source>{}.enabled takes true or false, not &quot;{}&quot;</source>
        <extracomment>setting</extracomment>
        <translation>{}.enabled admite true o false, no &quot;{}&quot;</translation>
    </message>
    <message>
        <source>would be larger than the limit of {} MB</source>
        <extracomment>sidecar</extracomment>
        <translation>superaría el límite de {} MB</translation>
    </message>
    <message>
        <source>its edit is kept in {}</source>
        <extracomment>sidecar</extracomment>
        <translation>su edición se guarda en {}</translation>
    </message>
    <message>
        <source>another program has locked its folder</source>
        <extracomment>sidecar</extracomment>
        <translation>otro programa ha bloqueado su carpeta</translation>
    </message>
    <message>
        <source>the edit could not be saved: {}; and {}</source>
        <extracomment>sidecar</extracomment>
        <translation>no se pudo guardar la edición: {}; y {}</translation>
    </message>
    <message>
        <source>{}; the edit is kept in {}</source>
        <extracomment>sidecar</extracomment>
        <translation>{}; la edición se guarda en {}</translation>
    </message>
    <message>
        <source>{} must be an object, in braces</source>
        <extracomment>stored_file</extracomment>
        <translation>{} debe ser un objeto, entre llaves</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be text, in quotes</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; debe ser texto, entre comillas</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be true or false</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; debe ser true o false</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be a whole number from 1 on, without quotes</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; debe ser un número entero a partir de 1, sin comillas</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be a list, in brackets</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; debe ser una lista, entre corchetes</translation>
    </message>
    <message>
        <source>each module</source>
        <extracomment>stored_file</extracomment>
        <translation>cada módulo</translation>
    </message>
    <message>
        <source>each module needs an &quot;id&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>cada módulo necesita un &quot;id&quot;</translation>
    </message>
    <message>
        <source>lists {} twice; give the second another &quot;name&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>incluye {} dos veces; dé al segundo otro &quot;name&quot;</translation>
    </message>
    <message>
        <source>each step</source>
        <extracomment>stored_file</extracomment>
        <translation>cada paso</translation>
    </message>
    <message>
        <source>each snapshot</source>
        <extracomment>stored_file</extracomment>
        <translation>cada instantánea</translation>
    </message>
    <message>
        <source>each snapshot needs an &quot;id&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>cada instantánea necesita un &quot;id&quot;</translation>
    </message>
    <message>
        <source>has a history without steps</source>
        <extracomment>stored_file</extracomment>
        <translation>tiene un historial sin pasos</translation>
    </message>
    <message>
        <source>lacks its current step, {}</source>
        <extracomment>stored_file</extracomment>
        <translation>le falta su paso actual, {}</translation>
    </message>
    <message>
        <source>is empty</source>
        <extracomment>stored_file</extracomment>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>the whole file</source>
        <extracomment>stored_file</extracomment>
        <translation>el archivo completo</translation>
    </message>
    <message>
        <source>has format {}, and needs a later release of Calotype</source>
        <extracomment>stored_file</extracomment>
        <translation>tiene el formato {} y necesita una versión posterior de Calotype</translation>
    </message>
    <message>
        <source>is not an edit: it has no list of &quot;modules&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>no es una edición: no tiene una lista &quot;modules&quot;</translation>
    </message>
    <message>
        <source>there is no module &quot;{}&quot;; the modules are {}</source>
        <extracomment>validation</extracomment>
        <translation>no existe el módulo &quot;{}&quot;; los módulos son {}</translation>
    </message>
    <message>
        <source>{} has no parameter &quot;{}&quot;, nor any other</source>
        <extracomment>validation</extracomment>
        <translation>{} no tiene el parámetro &quot;{}&quot; ni ningún otro</translation>
    </message>
    <message>
        <source>{} has no parameter &quot;{}&quot;; it has {}</source>
        <extracomment>validation</extracomment>
        <translation>{} no tiene el parámetro &quot;{}&quot;; tiene {}</translation>
    </message>
    <message>
        <source>{} cannot be named {}, which is another module</source>
        <extracomment>validation</extracomment>
        <translation>{} no puede llamarse {}, que es otro módulo</translation>
    </message>
    <message>
        <source>{} can be used only once, so it takes no other name</source>
        <extracomment>validation</extracomment>
        <translation>{} solo se puede usar una vez, así que no admite otro nombre</translation>
    </message>
    <message>
        <source>{} cannot be switched off</source>
        <extracomment>validation</extracomment>
        <translation>{} no se puede desactivar</translation>
    </message>
    <message>
        <source>{}.{} takes {}, not {}</source>
        <extracomment>validation</extracomment>
        <translation>{}.{} admite {}, no {}</translation>
    </message>
    <message>
        <source>{}.mask must be an object, in braces</source>
        <extracomment>validation</extracomment>
        <translation>{}.mask debe ser un objeto, entre llaves</translation>
    </message>
    <message>
        <source>{} works on the whole picture, and takes no mask</source>
        <extracomment>validation</extracomment>
        <translation>{} actúa en toda la imagen y no admite máscara</translation>
    </message>
    <message>
        <source>{} has the field &quot;{}&quot;; the fields are id, name, enabled, version, params, offsets, mask</source>
        <extracomment>validation</extracomment>
        <translation>{} tiene el campo &quot;{}&quot;; los campos son id, name, enabled, version, params, offsets, mask</translation>
    </message>
    <message>
        <source>version {} of {} needs a later release; this one has version {}</source>
        <extracomment>validation</extracomment>
        <translation>la versión {} de {} necesita un Calotype más reciente; este tiene la versión {}</translation>
    </message>
    <message>
        <source>is nested more than {} levels deep</source>
        <extracomment>value_json</extracomment>
        <translation>tiene más de {} niveles de anidamiento</translation>
    </message>
    <message>
        <source>gives {} twice in one object; keep one of them</source>
        <extracomment>value_json</extracomment>
        <translation>repite {} en un mismo objeto; deje solo uno</translation>
    </message>
    <message>
        <source>is not valid JSON: {}</source>
        <extracomment>value_json</extracomment>
        <translation>no es JSON válido: {}</translation>
    </message>
    <message>
        <source>must be an object, in braces</source>
        <extracomment>value_json</extracomment>
        <translation>debe ser un objeto, entre llaves</translation>
    </message>
    <message>
        <source>the quality is from 1 to 100, not {}</source>
        <extracomment>export</extracomment>
        <translation>la calidad va de 1 a 100, no {}</translation>
    </message>
    <message>
        <source>the size must be at least 1x1</source>
        <extracomment>export</extracomment>
        <translation>el tamaño debe ser de al menos 1x1</translation>
    </message>
    <message>
        <source>the ppi is from 1 to {}, not {}</source>
        <extracomment>export</extracomment>
        <translation>los ppp van de 1 a {}, no {}</translation>
    </message>
    <message>
        <source>a print needs a width and a height</source>
        <extracomment>export</extracomment>
        <translation>una impresión necesita un ancho y un alto</translation>
    </message>
    <message>
        <source>is the original, which is never overwritten</source>
        <extracomment>export</extracomment>
        <translation>es el original, que nunca se sobrescribe</translation>
    </message>
    <message>
        <source>already exists</source>
        <extracomment>export</extracomment>
        <translation>ya existe</translation>
    </message>
    <message>
        <source>its folder cannot be made: {}</source>
        <extracomment>export</extracomment>
        <translation>no se puede crear su carpeta: {}</translation>
    </message>
    <message>
        <source>is an input, and an input is never overwritten</source>
        <extracomment>export</extracomment>
        <translation>es un archivo de entrada, y estos nunca se sobrescriben</translation>
    </message>
    <message>
        <source>{} cannot hold the picture&apos;s transparency, so it was left out.</source>
        <extracomment>export</extracomment>
        <translation>{} no admite la transparencia de la imagen, así que se omitió.</translation>
    </message>
    <message>
        <source>has the unknown setting &quot;{}&quot;</source>
        <extracomment>export_presets</extracomment>
        <translation>tiene el ajuste desconocido &quot;{}&quot;</translation>
    </message>
    <message>
        <source>&quot;{}&quot; cannot be {}</source>
        <extracomment>export_presets</extracomment>
        <translation>&quot;{}&quot; no puede ser {}</translation>
    </message>
    <message>
        <source>there is no export preset &quot;{}&quot;; the presets are {}</source>
        <extracomment>export_presets</extracomment>
        <translation>no existe el preajuste de exportación &quot;{}&quot;; los preajustes son {}</translation>
    </message>
    <message>
        <source>the print would have {:.0f}x{:.0f} pixels, and the limits are {} a side and {} MP; lower its ppi</source>
        <extracomment>print</extracomment>
        <translation>la impresión tendría {:.0f}x{:.0f} píxeles, y los límites son {} por lado y {} MP; reduzca los ppp</translation>
    </message>
    <message>
        <source>a watermark&apos;s size is from 1 to {}, and its opacity from 1 to 100</source>
        <extracomment>watermark</extracomment>
        <translation>el tamaño de una marca de agua va de 1 a {}, y su opacidad, de 1 a 100</translation>
    </message>
    <message>
        <source>is XMP without settings from Lightroom, Camera Raw, darktable or digiKam</source>
        <extracomment>foreign_edit</extracomment>
        <translation>es un XMP sin ajustes de Lightroom, Camera Raw, darktable ni digiKam</translation>
    </message>
    <message>
        <source>its edit needs {}</source>
        <extracomment>context</extracomment>
        <translation>su edición necesita {}</translation>
    </message>
    <message>
        <source>is a raw that is damaged, cut off, or of a kind that cannot be read. {}</source>
        <extracomment>decode</extracomment>
        <translation>es un raw dañado, truncado o de un tipo que no se puede leer. {}</translation>
    </message>
    <message>
        <source>is raw YUV, so its format and size must be given</source>
        <extracomment>decode</extracomment>
        <translation>es YUV sin procesar, así que hay que indicar su formato y su tamaño</translation>
    </message>
    <message>
        <source>is not a raw, JPEG, PNG, TIFF or PFM file, nor WebP, AVIF, HEIF, JPEG XL or OpenEXR</source>
        <extracomment>decode</extracomment>
        <translation>no es un archivo raw, JPEG, PNG, TIFF, PFM, WebP, AVIF, HEIF, JPEG XL ni OpenEXR</translation>
    </message>
    <message>
        <source>needs more memory than there is</source>
        <extracomment>decode</extracomment>
        <translation>necesita más memoria de la que hay</translation>
    </message>
    <message>
        <source>holds no JPEG</source>
        <extracomment>decode</extracomment>
        <translation>no contiene ningún JPEG</translation>
    </message>
    <message>
        <source>Embedded JPEG</source>
        <extracomment>decode</extracomment>
        <translation>JPEG incrustado</translation>
    </message>
    <message>
        <source>This is the JPEG that the camera put in the raw, and not its sensor data.</source>
        <extracomment>decode</extracomment>
        <translation>Este es el JPEG que la cámara guardó en el raw, no los datos del sensor.</translation>
    </message>
    <message>
        <source>only RGB pictures of at least one pixel can be written</source>
        <extracomment>encode</extracomment>
        <translation>solo se pueden escribir imágenes RGB de al menos un píxel</translation>
    </message>
    <message>
        <source>the quality is {}, and must be from 1 to 100</source>
        <extracomment>encode</extracomment>
        <translation>la calidad es {}, y debe ir de 1 a 100</translation>
    </message>
    <message>
        <source>the alpha channel does not suit the picture or its format</source>
        <extracomment>encode</extracomment>
        <translation>el canal alfa no es adecuado para la imagen o su formato</translation>
    </message>
    <message>
        <source>{}: the name must end in one of {}</source>
        <extracomment>encode</extracomment>
        <translation>{}: el nombre debe tener una de estas terminaciones: {}</translation>
    </message>
    <message>
        <source>{}: {} cannot be written with a depth of {}, only with {}</source>
        <extracomment>encode</extracomment>
        <translation>{}: {} no se puede escribir con una profundidad de {}, solo de {}</translation>
    </message>
    <message>
        <source>{}: {} cannot hold an ICC profile; name a colour space</source>
        <extracomment>encode</extracomment>
        <translation>{}: {} no admite un perfil ICC; indique un espacio de color</translation>
    </message>
    <message>
        <source>{} is too large for this format, and was left out.</source>
        <extracomment>export_metadata</extracomment>
        <translation>{} es demasiado grande para este formato y se omitió.</translation>
    </message>
    <message>
        <source>Some metadata could not be carried over: {}</source>
        <extracomment>export_metadata</extracomment>
        <translation>No se pudieron transferir algunos metadatos: {}</translation>
    </message>
    <message>
        <source>its XMP sidecar breaks the rules of XMP</source>
        <extracomment>source_metadata</extracomment>
        <translation>su archivo sidecar XMP incumple las reglas de XMP</translation>
    </message>
    <message>
        <source>The file&apos;s own lens correction cannot be used.</source>
        <extracomment>dng_extras</extracomment>
        <translation>No se puede usar la corrección de objetivo del propio archivo.</translation>
    </message>
    <message>
        <source>The file&apos;s colour profile is damaged, so colours may be a little off.</source>
        <extracomment>dng_extras</extracomment>
        <translation>El perfil de color del archivo está dañado, así que los colores pueden desviarse un poco.</translation>
    </message>
    <message>
        <source>The file&apos;s gain map cannot be used, so the corners may be dark or tinted.</source>
        <extracomment>dng_extras</extracomment>
        <translation>No se puede usar el mapa de ganancia del archivo, así que las esquinas pueden verse oscuras o teñidas.</translation>
    </message>
    <message>
        <source>the gain map is damaged, or of a rare shape</source>
        <extracomment>dng_gain_map</extracomment>
        <translation>el mapa de ganancia está dañado o tiene una forma poco común</translation>
    </message>
    <message>
        <source>the lens correction is damaged, or of a rare shape</source>
        <extracomment>dng_lens</extracomment>
        <translation>la corrección de objetivo está dañada o tiene una forma poco común</translation>
    </message>
    <message>
        <source>an opcode is cut off</source>
        <extracomment>dng_opcodes</extracomment>
        <translation>un opcode está truncado</translation>
    </message>
    <message>
        <source>one of its colour matrices makes no sense</source>
        <extracomment>dng_profile</extracomment>
        <translation>una de sus matrices de color no tiene sentido</translation>
    </message>
    <message>
        <source>one of its colour tables makes no sense</source>
        <extracomment>dng_profile</extracomment>
        <translation>una de sus tablas de color no tiene sentido</translation>
    </message>
    <message>
        <source>it has no colour matrix</source>
        <extracomment>dng_profile</extracomment>
        <translation>no tiene matriz de color</translation>
    </message>
    <message>
        <source>This camera&apos;s colours are not known, so those of a typical camera are used. {}.</source>
        <extracomment>raw_color</extracomment>
        <translation>No se conocen los colores de esta cámara, así que se usan los de una cámara típica. {}.</translation>
    </message>
    <message>
        <source>The file has no white balance, so daylight is used.</source>
        <extracomment>raw_color</extracomment>
        <translation>El archivo no tiene balance de blancos, así que se usa luz de día.</translation>
    </message>
    <message>
        <source>is a floating-point DNG, which LibRaw {} cannot read</source>
        <extracomment>raw_file</extracomment>
        <translation>es un DNG de coma flotante, que LibRaw {} no puede leer</translation>
    </message>
    <message>
        <source>its sensor data cannot be decoded</source>
        <extracomment>raw_file</extracomment>
        <translation>no se pueden decodificar los datos de su sensor</translation>
    </message>
    <message>
        <source>is a kind of raw that LibRaw {} cannot read. {}</source>
        <extracomment>raw_file</extracomment>
        <translation>es un tipo de raw que LibRaw {} no puede leer. {}</translation>
    </message>
    <message>
        <source>its white level is not above its black level</source>
        <extracomment>raw_reader</extracomment>
        <translation>su nivel de blanco no supera su nivel de negro</translation>
    </message>
    <message>
        <source>Raw (linear)</source>
        <extracomment>raw_reader</extracomment>
        <translation>Raw (lineal)</translation>
    </message>
    <message>
        <source>Raw (Bayer)</source>
        <extracomment>raw_reader</extracomment>
        <translation>Raw (Bayer)</translation>
    </message>
    <message>
        <source>Raw (X-Trans)</source>
        <extracomment>raw_reader</extracomment>
        <translation>Raw (X-Trans)</translation>
    </message>
    <message>
        <source>Raw (monochrome)</source>
        <extracomment>raw_reader</extracomment>
        <translation>Raw (monocromo)</translation>
    </message>
    <message>
        <source>Raw (interpolated)</source>
        <extracomment>raw_reader</extracomment>
        <translation>Raw (interpolado)</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>raw_reader</extracomment>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Some of the sensor data is damaged, so parts of the picture may be wrong.</source>
        <extracomment>raw_reader</extracomment>
        <translation>Algunos datos del sensor están dañados, así que puede haber partes incorrectas en la imagen.</translation>
    </message>
    <message>
        <source>For a very recent camera, convert the file to DNG</source>
        <extracomment>recent_cameras</extracomment>
        <translation>Si la cámara es muy reciente, convierta el archivo a DNG</translation>
    </message>
    <message>
        <source>For a recent camera, use the portable archive, or build with ./run --current-libraries</source>
        <extracomment>recent_cameras</extracomment>
        <translation>Si la cámara es reciente, use el paquete portátil o compile con ./run --current-libraries</translation>
    </message>
    <message>
        <source>is cut off: the file ends before its tags do</source>
        <extracomment>tiff_directory</extracomment>
        <translation>está truncado: el archivo termina antes que sus etiquetas</translation>
    </message>
    <message>
        <source>one of its tags is far too long</source>
        <extracomment>tiff_directory</extracomment>
        <translation>una de sus etiquetas es demasiado larga</translation>
    </message>
    <message>
        <source>is too large: the limit for AVIF is {} megapixels and {} pixels a side</source>
        <extracomment>avif_reader</extracomment>
        <translation>es demasiado grande: el límite para AVIF es de {} megapíxeles y {} píxeles por lado</translation>
    </message>
    <message>
        <source>CMYK, without a profile</source>
        <extracomment>developed_photo</extracomment>
        <translation>CMYK, sin perfil</translation>
    </message>
    <message>
        <source>The picture is CMYK with no usable colour profile, so its colours are a guess.</source>
        <extracomment>developed_photo</extracomment>
        <translation>La imagen es CMYK y no tiene un perfil de color utilizable, así que sus colores son aproximados.</translation>
    </message>
    <message>
        <source>The embedded colour profile cannot be used, so {} is assumed.</source>
        <extracomment>developed_photo</extracomment>
        <translation>No se puede usar el perfil de color incrustado, así que se supone {}.</translation>
    </message>
    <message>
        <source>The picture&apos;s extra channels are ignored.</source>
        <extracomment>developed_photo</extracomment>
        <translation>Se ignoran los canales adicionales de la imagen.</translation>
    </message>
    <message>
        <source>is a kind of OpenEXR that cannot be read: it has no R, G, B or Y channel</source>
        <extracomment>exr_reader</extracomment>
        <translation>es un tipo de OpenEXR que no se puede leer: no tiene canal R, G, B ni Y</translation>
    </message>
    <message>
        <source>is damaged or cut off: {}</source>
        <extracomment>exr_reader</extracomment>
        <translation>está dañado o truncado: {}</translation>
    </message>
    <message>
        <source>is a kind of HEIF that cannot be read: {}</source>
        <extracomment>heif_reader</extracomment>
        <translation>es un tipo de HEIF que no se puede leer: {}</translation>
    </message>
    <message>
        <source>it has {} channels</source>
        <extracomment>jpeg_reader</extracomment>
        <translation>tiene {} canales</translation>
    </message>
    <message>
        <source>is a kind of JPEG that cannot be read: {}</source>
        <extracomment>jpeg_reader</extracomment>
        <translation>es un tipo de JPEG que no se puede leer: {}</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <extracomment>jxl_reader</extracomment>
        <translation>no tiene píxeles</translation>
    </message>
    <message>
        <source>is damaged or cut off: its pixels cannot be decoded</source>
        <extracomment>jxl_reader</extracomment>
        <translation>está dañado o truncado: no se pueden decodificar sus píxeles</translation>
    </message>
    <message>
        <source>it cannot be decoded</source>
        <extracomment>jxl_reader</extracomment>
        <translation>no se puede decodificar</translation>
    </message>
    <message>
        <source>has more metadata than the limit of {} MB</source>
        <extracomment>jxl_reader</extracomment>
        <translation>sus metadatos superan el límite de {} MB</translation>
    </message>
    <message>
        <source>its header is not that of a PFM file</source>
        <extracomment>pfm_reader</extracomment>
        <translation>su cabecera no es la de un archivo PFM</translation>
    </message>
    <message>
        <source>is too large: {} x {} pixels, and the limit is {} megapixels and {} a side</source>
        <extracomment>readers</extracomment>
        <translation>es demasiado grande: {} x {} píxeles, y el límite es de {} megapíxeles y {} por lado</translation>
    </message>
    <message>
        <source>is cut off or damaged: it promises {} x {} pixels, far more than its {} bytes can hold</source>
        <extracomment>readers</extracomment>
        <translation>está truncado o dañado: declara {} x {} píxeles, muchos más de los que caben en sus {} bytes</translation>
    </message>
    <message>
        <source>is cut off: the file ends before the picture does</source>
        <extracomment>readers</extracomment>
        <translation>está truncado: el archivo termina antes que la imagen</translation>
    </message>
    <message>
        <source>is damaged: {}</source>
        <extracomment>readers</extracomment>
        <translation>está dañado: {}</translation>
    </message>
    <message>
        <source>is a kind of TIFF that cannot be read: {}</source>
        <extracomment>tiff_reader</extracomment>
        <translation>es un tipo de TIFF que no se puede leer: {}</translation>
    </message>
    <message>
        <source>its {}-bit samples are not unsigned, or floats of 16, 32 or 64 bits</source>
        <extracomment>tiff_reader</extracomment>
        <translation>sus muestras de {} bits no son enteros sin signo ni flotantes de 16, 32 o 64 bits</translation>
    </message>
    <message>
        <source>its colours are not grey, RGB or CMYK</source>
        <extracomment>tiff_reader</extracomment>
        <translation>sus colores no son grises, RGB ni CMYK</translation>
    </message>
    <message>
        <source>it has no palette</source>
        <extracomment>tiff_reader</extracomment>
        <translation>no tiene paleta</translation>
    </message>
    <message>
        <source>its compression, number {}, is unknown</source>
        <extracomment>tiff_reader</extracomment>
        <translation>su compresión, la número {}, es desconocida</translation>
    </message>
    <message>
        <source>its header is not that of a WebP file</source>
        <extracomment>webp_reader</extracomment>
        <translation>su cabecera no es la de un archivo WebP</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <extracomment>webp_reader</extracomment>
        <translation>no se pueden decodificar sus píxeles</translation>
    </message>
    <message>
        <source>cannot be written: {}</source>
        <extracomment>jpeg_writer</extracomment>
        <translation>no se puede escribir: {}</translation>
    </message>
    <message>
        <source>cannot be written: the profile is too large for a JPEG</source>
        <extracomment>jpeg_writer</extracomment>
        <translation>no se puede escribir: el perfil es demasiado grande para un JPEG</translation>
    </message>
    <message>
        <source>the JPEG XL encoder failed</source>
        <extracomment>jxl_writer</extracomment>
        <translation>falló el codificador JPEG XL</translation>
    </message>
    <message>
        <source>cannot be written: a TIFF holds at most 4 GB</source>
        <extracomment>tiff_writer</extracomment>
        <translation>no se puede escribir: un TIFF admite como máximo 4 GB</translation>
    </message>
    <message>
        <source>libwebp is of another version</source>
        <extracomment>webp_writer</extracomment>
        <translation>libwebp es de otra versión</translation>
    </message>
    <message>
        <source>it is too large for WebP at this quality</source>
        <extracomment>webp_writer</extracomment>
        <translation>es demasiado grande para WebP con esta calidad</translation>
    </message>
    <message>
        <source>a {} has at most {} pixels a side</source>
        <extracomment>writers</extracomment>
        <translation>un {} tiene como máximo {} píxeles por lado</translation>
    </message>
    <message>
        <source>its &quot;pixels_hash&quot; is not 16 hexadecimal digits</source>
        <extracomment>baseline_pixels</extracomment>
        <translation>su &quot;pixels_hash&quot; no consta de 16 dígitos hexadecimales</translation>
    </message>
    <message>
        <source>{} has been changed</source>
        <extracomment>baseline_pixels</extracomment>
        <translation>se ha modificado {}</translation>
    </message>
    <message>
        <source>the baseline is {}x{}, and the picture is now {}x{}</source>
        <extracomment>baseline_pixels</extracomment>
        <translation>la línea base mide {}x{}, y la imagen ahora mide {}x{}</translation>
    </message>
    <message>
        <source>the order</source>
        <extracomment>baseline_record</extracomment>
        <translation>el orden</translation>
    </message>
    <message>
        <source>is the baseline of another photo than {}</source>
        <extracomment>baseline_record</extracomment>
        <translation>es la línea base de una foto distinta de {}</translation>
    </message>
    <message>
        <source>was saved with another edit: {} differs; use the same edit, or save a new baseline</source>
        <extracomment>baseline_record</extracomment>
        <translation>se guardó con otra edición: difiere {}; use la misma edición o guarde una nueva línea base</translation>
    </message>
    <message>
        <source>was saved with another --{}; use the same, or save a new baseline</source>
        <extracomment>baseline_record</extracomment>
        <translation>se guardó con otro --{}; use el mismo o guarde una nueva línea base</translation>
    </message>
    <message>
        <source>there is no such baseline; --save-baseline makes one</source>
        <extracomment>baseline_record</extracomment>
        <translation>no existe esa línea base; --save-baseline crea una</translation>
    </message>
    <message>
        <source>is a baseline of format {}, and this version reads only format {}</source>
        <extracomment>baseline_record</extracomment>
        <translation>es una línea base de formato {}, y esta versión solo lee el formato {}</translation>
    </message>
    <message>
        <source>is a damaged baseline: {}</source>
        <extracomment>baseline_record</extracomment>
        <translation>es una línea base dañada: {}</translation>
    </message>
    <message>
        <source>its device is &quot;{}&quot;, and neither cpu nor opencl</source>
        <extracomment>baseline_record</extracomment>
        <translation>su dispositivo es &quot;{}&quot;, que no es cpu ni opencl</translation>
    </message>
    <message>
        <source>a &quot;{}&quot; is not a number from 0 on</source>
        <extracomment>baseline_record</extracomment>
        <translation>un &quot;{}&quot; no es un número a partir de 0</translation>
    </message>
    <message>
        <source>it lists no {}</source>
        <extracomment>baseline_times</extracomment>
        <translation>no contiene {}</translation>
    </message>
    <message>
        <source>the CPU did the work of the OpenCL device</source>
        <extracomment>comparison</extracomment>
        <translation>la CPU hizo el trabajo del dispositivo OpenCL</translation>
    </message>
    <message>
        <source>the two pictures differ in size, so they cannot be compared</source>
        <extracomment>comparison</extracomment>
        <translation>las dos imágenes tienen distinto tamaño, así que no se pueden comparar</translation>
    </message>
    <message>
        <source>only pictures of floats can be compared</source>
        <extracomment>difference</extracomment>
        <translation>solo se pueden comparar imágenes de coma flotante</translation>
    </message>
    <message>
        <source>a picture of {}x{} cannot be compared with one of {}x{}</source>
        <extracomment>difference</extracomment>
        <translation>una imagen de {}x{} no se puede comparar con una de {}x{}</translation>
    </message>
    <message>
        <source>noise cannot be added to a YUV frame: render it as a PNG first, or give a second frame as the reference</source>
        <extracomment>noise</extracomment>
        <translation>no se puede añadir ruido a un fotograma YUV: procéselo antes como PNG o indique un segundo fotograma como referencia</translation>
    </message>
    <message>
        <source>noise can be added only to a raw of whole numbers</source>
        <extracomment>noise</extracomment>
        <translation>solo se puede añadir ruido a un raw de números enteros</translation>
    </message>
    <message>
        <source>{} rests while {} is on, so a sweep would show nothing</source>
        <extracomment>sweep</extracomment>
        <translation>{} no actúa mientras se usa {}, así que un barrido no mostraría nada</translation>
    </message>
    <message>
        <source>the region {},{},{},{} does not lie inside the result, which is {}x{}</source>
        <extracomment>sweep</extracomment>
        <translation>la región {},{},{},{} no está dentro del resultado, que mide {}x{}</translation>
    </message>
    <message>
        <source>{} is not a number, so it takes a list, or no values to try them all</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{} no es un número, así que admite una lista, o ningún valor para probarlos todos</translation>
    </message>
    <message>
        <source>{}: &quot;{}&quot; is not FROM:TO:N, with N from 2 to {}</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{}: &quot;{}&quot; no tiene la forma FROM:TO:N, con N de 2 a {}</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not MODULE.KEY=FROM:TO:N, such as exposure.ev=-1:1:5</source>
        <extracomment>sweep_axis</extracomment>
        <translation>&quot;{}&quot; no tiene la forma MODULE.KEY=FROM:TO:N, como exposure.ev=-1:1:5</translation>
    </message>
    <message>
        <source>{} cannot be swept: only numbers, switches and choices can</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{} no admite barrido: solo lo admiten los números, los interruptores y las opciones</translation>
    </message>
    <message>
        <source>{} takes at most {} values</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{} admite como máximo {} valores</translation>
    </message>
    <message>
        <source>{} moves the pixels, so its cells cannot be scored against a reference</source>
        <extracomment>sweep_scoring</extracomment>
        <translation>{} mueve los píxeles, así que sus celdas no se pueden puntuar frente a una referencia</translation>
    </message>
    <message>
        <source>is {}x{} pixels, but a reference must be as large as the photo: {}x{}</source>
        <extracomment>sweep_scoring</extracomment>
        <translation>mide {}x{} píxeles, pero una referencia debe medir lo mismo que la foto: {}x{}</translation>
    </message>
    <message>
        <source>{}x{} pixels are too few to score: it takes {} each way</source>
        <extracomment>sweep_scoring</extracomment>
        <translation>{}x{} píxeles son muy pocos para puntuar: se necesitan {} por lado</translation>
    </message>
    <message>
        <source>and {} more</source>
        <extracomment>lens_database</extracomment>
        <translation>y {} más</translation>
    </message>
    <message>
        <source>the lens database has no &quot;{}&quot;; give auto, none, or words from a lens&apos;s name to see its spelling</source>
        <extracomment>lens_database</extracomment>
        <translation>la base de datos de objetivos no tiene &quot;{}&quot;; indique auto, none o palabras del nombre de un objetivo para ver cómo se escribe</translation>
    </message>
    <message>
        <source>the lens database has no &quot;{}&quot;, but it has:{}</source>
        <extracomment>lens_database</extracomment>
        <translation>la base de datos de objetivos no tiene &quot;{}&quot;, pero sí:{}</translation>
    </message>
    <message>
        <source>[L, a, b] in Oklab, such as [0.7, -0.03, -0.08]</source>
        <extracomment>mask_format</extracomment>
        <translation>[L, a, b] en Oklab, como [0.7, -0.03, -0.08]</translation>
    </message>
    <message>
        <source>two fractions of the longer side, each from 0.00001 to 10, such as [0.2, 0.1]</source>
        <extracomment>mask_format</extracomment>
        <translation>dos fracciones del lado largo, cada una de 0.00001 a 10, como [0.2, 0.1]</translation>
    </message>
    <message>
        <source>takes one of {}</source>
        <extracomment>mask_format</extracomment>
        <translation>admite uno de estos valores: {}</translation>
    </message>
    <message>
        <source>row {} has an empty cell; write 0 there</source>
        <extracomment>grid</extracomment>
        <translation>la fila {} tiene una celda vacía; escriba 0 en ella</translation>
    </message>
    <message>
        <source>row {} has {}, which is not a number</source>
        <extracomment>grid</extracomment>
        <translation>la fila {} tiene {}, que no es un número</translation>
    </message>
    <message>
        <source>row 1 is empty</source>
        <extracomment>grid</extracomment>
        <translation>la fila 1 está vacía</translation>
    </message>
    <message>
        <source>row {} is one too many</source>
        <extracomment>grid</extracomment>
        <translation>sobra la fila {}</translation>
    </message>
    <message>
        <source>row {} has more than {} numbers</source>
        <extracomment>grid</extracomment>
        <translation>la fila {} tiene más de {} números</translation>
    </message>
    <message>
        <source>row {} has a length of {}, and row 1 of {}</source>
        <extracomment>grid</extracomment>
        <translation>la fila {} tiene una longitud de {}, y la fila 1, de {}</translation>
    </message>
    <message>
        <source>row {} has a number that is not between {} and {}</source>
        <extracomment>grid</extracomment>
        <translation>la fila {} tiene un número que no está entre {} y {}</translation>
    </message>
    <message>
        <source>a number from {} to {}</source>
        <extracomment>param</extracomment>
        <translation>un número de {} a {}</translation>
    </message>
    <message>
        <source>a whole number from {} to {}</source>
        <extracomment>param</extracomment>
        <translation>un número entero de {} a {}</translation>
    </message>
    <message>
        <source>true or false</source>
        <extracomment>param</extracomment>
        <translation>true o false</translation>
    </message>
    <message>
        <source>one of {}</source>
        <extracomment>param</extracomment>
        <translation>uno de estos valores: {}</translation>
    </message>
    <message>
        <source>2 to {} points within 0 to 1, from left to right, such as [[0,0],[0.5,0.6],[1,1]]</source>
        <extracomment>param</extracomment>
        <translation>de 2 a {} puntos entre 0 y 1, de izquierda a derecha, como [[0,0],[0.5,0.6],[1,1]]</translation>
    </message>
    <message>
        <source>[left,top,right,bottom] in fractions of the picture, such as [0.1,0,0.9,1]</source>
        <extracomment>param</extracomment>
        <translation>[izquierda,arriba,derecha,abajo] en fracciones de la imagen, como [0.1,0,0.9,1]</translation>
    </message>
    <message>
        <source>up to {0} rows of up to {0} numbers, such as [[1,2],[3,4]]</source>
        <extracomment>param</extracomment>
        <translation>hasta {0} filas de hasta {0} números, como [[1,2],[3,4]]</translation>
    </message>
    <message>
        <source>the path of a file</source>
        <extracomment>param</extracomment>
        <translation>la ruta de un archivo</translation>
    </message>
    <message>
        <source>auto, none, a lens&apos;s name, or a lens&apos;s measurements</source>
        <extracomment>param</extracomment>
        <translation>auto, none, el nombre de un objetivo o sus mediciones</translation>
    </message>
    <message>
        <source>[x1,y1,x2,y2,...] for up to {} lines, within 0 to 1</source>
        <extracomment>param</extracomment>
        <translation>[x1,y1,x2,y2,...] para un máximo de {} líneas, entre 0 y 1</translation>
    </message>
    <message>
        <source>a list of spots, such as {}</source>
        <extracomment>param</extracomment>
        <translation>una lista de puntos, como {}</translation>
    </message>
    <message>
        <source>takes {}</source>
        <extracomment>record_format</extracomment>
        <translation>admite {}</translation>
    </message>
    <message>
        <source>is not known; the keys there are {}</source>
        <extracomment>record_format</extracomment>
        <translation>no se reconoce; las claves posibles son {}</translation>
    </message>
    <message>
        <source>[x, y] or [x, y, pressure], with a pressure from 0 to 1</source>
        <extracomment>record_format</extracomment>
        <translation>[x, y] o [x, y, presión], con una presión de 0 a 1</translation>
    </message>
    <message>
        <source>is missing</source>
        <extracomment>record_format</extracomment>
        <translation>falta</translation>
    </message>
    <message>
        <source>[x, y] in fractions of the sensor, each from -10 to 10, such as [0.5, 0.25]</source>
        <extracomment>record_format</extracomment>
        <translation>[x, y] en fracciones del sensor, cada una de -10 a 10, como [0.5, 0.25]</translation>
    </message>
    <message>
        <source>a fraction of the longer side, from 0.00001 to 10, such as 0.02</source>
        <extracomment>record_format</extracomment>
        <translation>una fracción del lado largo, de 0.00001 a 10, como 0.02</translation>
    </message>
    <message>
        <source>a list of {} to {} lists of numbers</source>
        <extracomment>record_format</extracomment>
        <translation>una lista de {} a {} listas de números</translation>
    </message>
    <message>
        <source>a list of up to {} objects, each in braces</source>
        <extracomment>record_format</extracomment>
        <translation>una lista de hasta {} objetos, cada uno entre llaves</translation>
    </message>
    <message>
        <source>cannot be written: it is a folder or a device</source>
        <extracomment>atomic_file</extracomment>
        <translation>no se puede escribir: es una carpeta o un dispositivo</translation>
    </message>
    <message>
        <source>cannot be written: its folder does not exist</source>
        <extracomment>atomic_file</extracomment>
        <translation>no se puede escribir: su carpeta no existe</translation>
    </message>
    <message>
        <source>cannot be read: {}</source>
        <extracomment>file</extracomment>
        <translation>no se puede leer: {}</translation>
    </message>
    <message>
        <source>is a folder</source>
        <extracomment>file</extracomment>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>is not a regular file</source>
        <extracomment>file</extracomment>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>is larger than the limit of {} MB</source>
        <extracomment>file</extracomment>
        <translation>supera el límite de {} MB</translation>
    </message>
    <message>
        <source>needs the library {}, which is not installed</source>
        <extracomment>lazy_library</extracomment>
        <translation>necesita la biblioteca {}, que no está instalada</translation>
    </message>
    <message>
        <source>needs {}, which the installed library lacks</source>
        <extracomment>lazy_library</extracomment>
        <translation>necesita {}, que falta en la biblioteca instalada</translation>
    </message>
    <message>
        <source>standard input</source>
        <extracomment>streams</extracomment>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>standard output</source>
        <extracomment>streams</extracomment>
        <translation>salida estándar</translation>
    </message>
    <message>
        <source>Calotype crashed inside an OpenCL driver when it last used one, so it is using the CPU.</source>
        <extracomment>crash_guard</extracomment>
        <translation>Calotype se cerró de forma inesperada dentro de un controlador OpenCL la última vez que usó uno, así que ahora usa la CPU.</translation>
    </message>
    <message>
        <source>{} To try the driver again, run &quot;calotype-cli selftest&quot;.</source>
        <extracomment>crash_guard</extracomment>
        <translation>{} Para volver a probar el controlador, ejecute &quot;calotype-cli selftest&quot;.</translation>
    </message>
    <message>
        <source>unknown device &quot;{}&quot;; use auto, cpu, opencl or opencl:N</source>
        <extracomment>devices</extracomment>
        <translation>dispositivo desconocido &quot;{}&quot;; use auto, cpu, opencl u opencl:N</translation>
    </message>
    <message>
        <source>there is no OpenCL device {}; &quot;calotype-cli devices&quot; lists those there are</source>
        <extracomment>devices</extracomment>
        <translation>no existe el dispositivo OpenCL {}; &quot;calotype-cli devices&quot; muestra los que hay</translation>
    </message>
    <message>
        <source>OpenCL device {} cannot be used: {}</source>
        <extracomment>devices</extracomment>
        <translation>no se puede usar el dispositivo OpenCL {}: {}</translation>
    </message>
    <message>
        <source>there is no usable OpenCL device; install your GPU&apos;s OpenCL driver, or use the CPU</source>
        <extracomment>devices</extracomment>
        <translation>no hay ningún dispositivo OpenCL utilizable; instale el controlador OpenCL de su GPU o use la CPU</translation>
    </message>
    <message>
        <source>{} gave {}</source>
        <extracomment>failure</extracomment>
        <translation>{} devolvió {}</translation>
    </message>
    <message>
        <source>{} in {}</source>
        <extracomment>failure</extracomment>
        <translation>{} en {}</translation>
    </message>
    <message>
        <source>Module</source>
        <extracomment>failure</extracomment>
        <translation>Módulo</translation>
    </message>
    <message>
        <source>Call</source>
        <extracomment>failure</extracomment>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Error</source>
        <extracomment>failure</extracomment>
        <translation>Error</translation>
    </message>
    <message>
        <source>Device</source>
        <extracomment>failure</extracomment>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Driver</source>
        <extracomment>failure</extracomment>
        <translation>Controlador</translation>
    </message>
    <message>
        <source>Build log</source>
        <extracomment>failure</extracomment>
        <translation>Registro de compilación</translation>
    </message>
    <message>
        <source>a result off by up to {:.1f}/255</source>
        <extracomment>self_test</extracomment>
        <translation>un resultado con un error de hasta {:.1f}/255</translation>
    </message>
    <message>
        <source>fused kernels</source>
        <extracomment>self_test</extracomment>
        <translation>kernels fusionados</translation>
    </message>
    <message>
        <source>An OpenCL kernel did not build ({}). Its parts run one by one; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>No se pudo compilar un kernel de OpenCL ({}). Sus partes se ejecutan una a una; no afecta a las imágenes.</translation>
    </message>
    <message>
        <source>The OpenCL device ran short of memory ({}). It now works in less; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>Al dispositivo OpenCL le faltó memoria ({}). Ahora trabaja con menos; no afecta a las imágenes.</translation>
    </message>
    <message>
        <source>An OpenCL kernel did not build ({}). Modules that use it run on the CPU; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>No se pudo compilar un kernel de OpenCL ({}). Los módulos que lo usan se ejecutan en la CPU; no afecta a las imágenes.</translation>
    </message>
    <message>
        <source>The OpenCL device failed its self-test ({}). What failed is set aside, but pictures that it has made so far may be wrong.</source>
        <extracomment>setbacks</extracomment>
        <translation>El dispositivo OpenCL no superó la autoprueba ({}). Lo que falló deja de usarse, pero las imágenes que ha generado hasta ahora pueden ser incorrectas.</translation>
    </message>
    <message>
        <source>OpenCL failed ({}). The CPU has taken over; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>OpenCL falló ({}). La CPU tomó el relevo; no afecta a las imágenes.</translation>
    </message>
    <message>
        <source>There is not enough memory to show this picture.</source>
        <extracomment>scheduler</extracomment>
        <translation>No hay memoria suficiente para mostrar esta imagen.</translation>
    </message>
    <message>
        <source>{} has no picker</source>
        <extracomment>views</extracomment>
        <translation>{} no tiene cuentagotas</translation>
    </message>
    <message>
        <source>That spot is outside the picture.</source>
        <extracomment>views</extracomment>
        <translation>Ese punto está fuera de la imagen.</translation>
    </message>
    <message>
        <source>a clip keeps its depth, so none can be chosen</source>
        <extracomment>clip_export</extracomment>
        <translation>un clip conserva su profundidad, así que no se puede elegir otra</translation>
    </message>
    <message>
        <source>a clip takes no print size, ppi, output sharpening or intent</source>
        <extracomment>clip_export</extracomment>
        <translation>un clip no admite tamaño de impresión, ppp, enfoque de salida ni propósito</translation>
    </message>
    <message>
        <source>a clip takes no watermark</source>
        <extracomment>clip_export</extracomment>
        <translation>un clip no admite marca de agua</translation>
    </message>
    <message>
        <source>has no frames</source>
        <extracomment>clip_reader</extracomment>
        <translation>no tiene fotogramas</translation>
    </message>
    <message>
        <source>is Y4M, which has its own format and size, and not raw YUV</source>
        <extracomment>clip_reader</extracomment>
        <translation>es Y4M, que tiene su propio formato y tamaño, y no YUV sin procesar</translation>
    </message>
    <message>
        <source>frame {} is cut off: it has {} of {} bytes</source>
        <extracomment>clip_reader</extracomment>
        <translation>el fotograma {} está truncado: tiene {} de {} bytes</translation>
    </message>
    <message>
        <source>is not Y4M; a clip is Y4M, or raw YUV whose format and size are given</source>
        <extracomment>clip_reader</extracomment>
        <translation>no es Y4M; un clip es Y4M, o YUV sin procesar con formato y tamaño indicados</translation>
    </message>
    <message>
        <source>its Y4M header is cut off, or longer than {} bytes</source>
        <extracomment>clip_reader</extracomment>
        <translation>su cabecera Y4M está truncada o supera los {} bytes</translation>
    </message>
    <message>
        <source>its Y4M header ends in CR LF: it was saved as text, which damages the frames</source>
        <extracomment>clip_reader</extracomment>
        <translation>su cabecera Y4M termina en CR LF: se guardó como texto, lo que daña los fotogramas</translation>
    </message>
    <message>
        <source>frame {} is cut off in its FRAME line</source>
        <extracomment>clip_reader</extracomment>
        <translation>el fotograma {} está truncado en su línea FRAME</translation>
    </message>
    <message>
        <source>frame {} does not start with FRAME: the clip is damaged, or its header has the wrong size or format</source>
        <extracomment>clip_reader</extracomment>
        <translation>el fotograma {} no empieza con FRAME: el clip está dañado, o su cabecera indica un tamaño o formato incorrecto</translation>
    </message>
    <message>
        <source>The clip is interlaced, and both fields are taken as one picture.</source>
        <extracomment>clip_reader</extracomment>
        <translation>El clip está entrelazado, y los dos campos se toman como una sola imagen.</translation>
    </message>
    <message>
        <source>Its {} bytes are no whole number of frames of {}: check the format, size and strides.</source>
        <extracomment>clip_reader</extracomment>
        <translation>Sus {} bytes no son un número entero de fotogramas de {}: revise el formato, el tamaño y los strides.</translation>
    </message>
    <message>
        <source>Y4M cannot hold GBR; write a .yuv file</source>
        <extracomment>clip_writer</extracomment>
        <translation>Y4M no admite GBR; escriba un archivo .yuv</translation>
    </message>
    <message>
        <source>interleaved chroma needs strides of at least {} bytes a pixel and {} a row, not {} and {}</source>
        <extracomment>frame_layout</extracomment>
        <translation>el croma intercalado necesita strides de al menos {} bytes por píxel y {} por fila, no {} y {}</translation>
    </message>
    <message>
        <source>this format has one chroma plane, so it takes one offset</source>
        <extracomment>frame_layout</extracomment>
        <translation>este formato tiene un plano de croma, así que admite un desplazamiento</translation>
    </message>
    <message>
        <source>this format has two chroma planes, so it takes two offsets</source>
        <extracomment>frame_layout</extracomment>
        <translation>este formato tiene dos planos de croma, así que admite dos desplazamientos</translation>
    </message>
    <message>
        <source>a plane cannot start at byte {}</source>
        <extracomment>frame_layout</extracomment>
        <translation>un plano no puede empezar en el byte {}</translation>
    </message>
    <message>
        <source>its Y4M header has no {} tag</source>
        <extracomment>y4m_header</extracomment>
        <translation>su cabecera Y4M no tiene la etiqueta {}</translation>
    </message>
    <message>
        <source>its Y4M header says {}{}, and a frame has 1 to {} pixels a side</source>
        <extracomment>y4m_header</extracomment>
        <translation>su cabecera Y4M indica {}{}, y un fotograma tiene de 1 a {} píxeles por lado</translation>
    </message>
    <message>
        <source>its Y4M header says C{}; the formats are 420jpeg, 420mpeg2, 420paldv, 422 and 444, and 420p9 to 444p16</source>
        <extracomment>y4m_header</extracomment>
        <translation>su cabecera Y4M indica C{}; los formatos son 420jpeg, 420mpeg2, 420paldv, 422 y 444, y de 420p9 a 444p16</translation>
    </message>
    <message>
        <source>its Y4M header says {}{}, and not FULL or LIMITED</source>
        <extracomment>y4m_header</extracomment>
        <translation>su cabecera Y4M indica {}{}, y no FULL ni LIMITED</translation>
    </message>
    <message>
        <source>does not start with a Y4M header</source>
        <extracomment>y4m_header</extracomment>
        <translation>no empieza con una cabecera Y4M</translation>
    </message>
    <message>
        <source>the {} plane has 2-byte samples, so its strides must be even, not {} a row and {} a pixel</source>
        <extracomment>yuv_frame</extracomment>
        <translation>el plano {} tiene muestras de 2 bytes, así que sus strides deben ser pares, no {} por fila y {} por píxel</translation>
    </message>
    <message>
        <source>the {} plane&apos;s pixel stride must be from {} to {} bytes, not {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>el stride de píxel del plano {} debe ser de {} a {} bytes, no {}</translation>
    </message>
    <message>
        <source>the {} plane&apos;s row stride must be from {} to {} bytes for its {} samples a row, not {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>el stride de fila del plano {} debe ser de {} a {} bytes para sus {} muestras por fila, no {}</translation>
    </message>
    <message>
        <source>the {} plane has {} bytes, and needs {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>el plano {} tiene {} bytes y necesita {}</translation>
    </message>
    <message>
        <source>the {} plane has 2-byte samples, so it must start at an even address</source>
        <extracomment>yuv_frame</extracomment>
        <translation>el plano {} tiene muestras de 2 bytes, así que debe empezar en una dirección par</translation>
    </message>
    <message>
        <source>{}, {} bits</source>
        <extracomment>yuv_frame</extracomment>
        <translation>{}, {} bits</translation>
    </message>
    <message>
        <source>sRGB from {}, full range</source>
        <extracomment>yuv_frame</extracomment>
        <translation>sRGB a partir de {}, rango completo</translation>
    </message>
    <message>
        <source>sRGB from {}, limited range</source>
        <extracomment>yuv_frame</extracomment>
        <translation>sRGB a partir de {}, rango limitado</translation>
    </message>
    <message>
        <source>a frame has 1 to {} pixels a side, not {}x{}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>un fotograma tiene de 1 a {} píxeles por lado, no {}x{}</translation>
    </message>
    <message>
        <source>a frame has 8 to 16 bits a sample, not {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>un fotograma tiene de 8 a 16 bits por muestra, no {}</translation>
    </message>
    <message>
        <source>GBR planes cannot be subsampled</source>
        <extracomment>yuv_frame</extracomment>
        <translation>los planos GBR no se pueden submuestrear</translation>
    </message>
    <message>
        <source>the YUV formats are i420, yv12, nv12, nv21, p016, and yuv420p, yuv422p, yuv444p and gbrp, which may end in 9 to 16 bits; not &quot;{}&quot;</source>
        <extracomment>yuv_options</extracomment>
        <translation>los formatos YUV son i420, yv12, nv12, nv21, p016, y yuv420p, yuv422p, yuv444p y gbrp, que pueden terminar en un número de 9 a 16 bits; no &quot;{}&quot;</translation>
    </message>
    <message>
        <source>has an element with more than {} attributes</source>
        <extracomment>packet</extracomment>
        <translation>tiene un elemento con más de {} atributos</translation>
    </message>
    <message>
        <source>is not valid XML: the prefix of {} is not declared</source>
        <extracomment>packet</extracomment>
        <translation>no es XML válido: el prefijo de {} no está declarado</translation>
    </message>
    <message>
        <source>is not valid XML: {}, at byte {}</source>
        <extracomment>packet</extracomment>
        <translation>no es XML válido: {}, en el byte {}</translation>
    </message>
    <message>
        <source>is not XMP: it has no rdf:RDF</source>
        <extracomment>packet</extracomment>
        <translation>no es XMP: no tiene rdf:RDF</translation>
    </message>
    <message>
        <source>the marks could not be saved: {}; and {}</source>
        <extracomment>sidecars</extracomment>
        <translation>no se pudieron guardar las marcas: {}; y {}</translation>
    </message>
    <message>
        <source>{}; the marks are kept in {}</source>
        <extracomment>sidecars</extracomment>
        <translation>{}; las marcas se guardan en {}</translation>
    </message>
    <message>
        <source>That spot is too dark or too colourful. Pick something grey or white.</source>
        <extracomment>white_balance</extracomment>
        <translation>Ese punto es demasiado oscuro o tiene demasiado color. Elija algo gris o blanco.</translation>
    </message>
    <message>
        <source>{}.{} must be odd, so {} is rounded up to {}</source>
        <extracomment>nlmeans</extracomment>
        <translation>{}.{} debe ser impar, así que {} se redondea a {}</translation>
    </message>
    <message>
        <source>That area is too small to tell its noise: it takes 16 pixels each way.</source>
        <extracomment>nlmeans</extracomment>
        <translation>Esa área es demasiado pequeña para medir su ruido: se necesitan 16 píxeles por lado.</translation>
    </message>
    <message>
        <source>{}: the lens database has no measurements of &quot;{}&quot; that apply to this photo</source>
        <extracomment>lens</extracomment>
        <translation>{}: la base de datos de objetivos no tiene mediciones de &quot;{}&quot; aplicables a esta foto</translation>
    </message>
    <message>
        <source>That part of the picture is black. Pick one with some light in it.</source>
        <extracomment>log_profile</extracomment>
        <translation>Esa parte de la imagen es negra. Elija una con algo de luz.</translation>
    </message>
    <message>
        <source>may be an original, which an export never replaces</source>
        <extracomment>export_batch</extracomment>
        <translation>puede ser un original, y una exportación nunca los reemplaza</translation>
    </message>
    <message>
        <source>its edit cannot be used: {}</source>
        <extracomment>export_queue</extracomment>
        <translation>no se puede usar su edición: {}</translation>
    </message>
    <message>
        <source>has been edited since, and is left as it is</source>
        <extracomment>deeds</extracomment>
        <translation>se ha editado después, y se deja como está</translation>
    </message>
    <message>
        <source>its embedded JPEG cannot have virtual copies</source>
        <extracomment>deeds</extracomment>
        <translation>su JPEG incrustado no puede tener copias virtuales</translation>
    </message>
    <message>
        <source>cannot be moved to the trash: {}</source>
        <extracomment>trash</extracomment>
        <translation>no se puede mover a la papelera: {}</translation>
    </message>
    <message>
        <source>cannot be brought back from the trash: {}</source>
        <extracomment>trash</extracomment>
        <translation>no se puede recuperar de la papelera: {}</translation>
    </message>
    <message>
        <source>rotate, mirror, horizon</source>
        <extracomment>crop</extracomment>
        <translation>rotar, girar, espejo, horizonte</translation>
    </message>
    <message>
        <source>tone equalizer, dynamic range, HDR</source>
        <extracomment>tone</extracomment>
        <translation>ecualizador de tonos, rango dinámico, altas luces, HDR</translation>
    </message>
    <message>
        <source>recovery</source>
        <extracomment>tone.highlights</extracomment>
        <translation>recuperación</translation>
    </message>
    <message>
        <source>fill light</source>
        <extracomment>tone.shadows</extracomment>
        <translation>luz de relleno</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>holds no photos</source>
        <translation>no contiene fotos</translation>
    </message>
</context>
<context>
    <name>GuidesTool</name>
    <message>
        <source>Draw a second guide, far from the first</source>
        <translation>Trace una segunda guía, lejos de la primera</translation>
    </message>
    <message>
        <source>These guides change nothing: they may be too steep, or cross</source>
        <translation>Estas guías no cambian nada: quizá estén muy inclinadas o se crucen</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Calotype, a fast photo editor.</source>
        <translation>Calotype, un editor de fotos rápido.</translation>
    </message>
    <message>
        <source>auto, cpu, opencl or opencl:N.</source>
        <translation>auto, cpu, opencl u opencl:N.</translation>
    </message>
    <message>
        <source>A photo or a folder. Without it, the sample.</source>
        <translation>Una foto o una carpeta. Si se omite, la foto de muestra.</translation>
    </message>
    <message>
        <source>give one photo at a time</source>
        <translation>indique una sola foto cada vez</translation>
    </message>
    <message>
        <source>calotype: there is no display; calotype-cli needs none</source>
        <translation>calotype: no hay pantalla; calotype-cli no la necesita</translation>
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
        <translation>Ambas se muestran con el recorte de B. El de A va en línea discontinua.</translation>
    </message>
    <message>
        <source>Both are shown at B’s size.</source>
        <translation>Ambas se muestran al tamaño de B.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Actual</translation>
    </message>
    <message>
        <source>Follows the sliders and the history</source>
        <translation>Sigue los deslizadores y el historial</translation>
    </message>
</context>
<context>
    <name>RenderingSettings</name>
    <message>
        <source>Perceptual</source>
        <translation>Perceptual</translation>
    </message>
    <message>
        <source>Relative colorimetric</source>
        <translation>Colorimétrico relativo</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Absolute colorimetric</source>
        <translation>Colorimétrico absoluto</translation>
    </message>
</context>
<context>
    <name>ShootActions</name>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Develop</source>
        <translation>&amp;Revelar</translation>
    </message>
    <message>
        <source>&amp;Two side by side</source>
        <translation>&amp;Dos lado a lado</translation>
    </message>
    <message>
        <source>Pre&amp;vious photo</source>
        <translation>Foto &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next photo</source>
        <translation>Foto si&amp;guiente</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>Select &amp;only this one</source>
        <translation>Seleccionar s&amp;olo esta</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>&amp;Marcar</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Sin estrellas</translation>
    </message>
    <message>
        <source>&amp;Unflag</source>
        <translation>&amp;Quitar indicador</translation>
    </message>
    <message>
        <source>&amp;Pick</source>
        <translation>&amp;Elegir</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>&amp;Rechazar</translation>
    </message>
    <message>
        <source>&amp;Keywords…</source>
        <translation>&amp;Palabras clave…</translation>
    </message>
    <message>
        <source>&amp;Advance after marking</source>
        <translation>&amp;Avanzar tras marcar</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>Mo&amp;strar</translation>
    </message>
    <message>
        <source>&amp;All photos</source>
        <translation>&amp;Todas las fotos</translation>
    </message>
    <message>
        <source>Only &amp;picks</source>
        <translation>Solo &amp;elegidas</translation>
    </message>
    <message>
        <source>No &amp;rejects</source>
        <translation>Sin &amp;rechazadas</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>Cualquier clasificación</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>Al menos %1</translation>
    </message>
    <message>
        <source>By &amp;name or keyword…</source>
        <translation>Por &amp;nombre o palabra clave…</translation>
    </message>
    <message>
        <source>With &amp;subfolders</source>
        <translation>Con &amp;subcarpetas</translation>
    </message>
    <message>
        <source>In order of capture &amp;time</source>
        <translation>Ordenar por &amp;hora de captura</translation>
    </message>
    <message>
        <source>&amp;Filmstrip</source>
        <translation>Tira de &amp;fotos</translation>
    </message>
    <message>
        <source>&amp;Larger thumbnails</source>
        <translation>Miniaturas más &amp;grandes</translation>
    </message>
    <message>
        <source>S&amp;maller thumbnails</source>
        <translation>Miniaturas más &amp;pequeñas</translation>
    </message>
    <message>
        <source>&amp;Copy settings</source>
        <translation>Cop&amp;iar ajustes</translation>
    </message>
    <message>
        <source>Copy som&amp;e settings…</source>
        <translation>Copiar alg&amp;unos ajustes…</translation>
    </message>
    <message>
        <source>&amp;Paste settings</source>
        <translation>&amp;Pegar ajustes</translation>
    </message>
    <message>
        <source>&amp;Sync settings…</source>
        <translation>Sincroni&amp;zar ajustes…</translation>
    </message>
    <message>
        <source>Ra&amp;ise each</source>
        <translation>Su&amp;bir en cada una</translation>
    </message>
    <message>
        <source>&amp;Lower each</source>
        <translation>Ba&amp;jar en cada una</translation>
    </message>
    <message>
        <source>Take over settings from &amp;XMP</source>
        <translation>Importar ajustes de &amp;XMP</translation>
    </message>
    <message>
        <source>Make a virt&amp;ual copy</source>
        <translation>Crear copia &amp;virtual</translation>
    </message>
    <message>
        <source>Move to the t&amp;rash…</source>
        <translation>Mover a la pape&amp;lera…</translation>
    </message>
    <message>
        <source>Move all re&amp;jects to the trash…</source>
        <translation>Mover todas las rec&amp;hazadas a la papelera…</translation>
    </message>
    <message>
        <source>Stop e&amp;xporting or syncing</source>
        <translation>Dete&amp;ner exportación o sincronización</translation>
    </message>
    <message>
        <source>Rates the photo. Stars: %1</source>
        <translation>Valora la foto. Estrellas: %1</translation>
    </message>
    <message>
        <source>Deletes the photo from its folder. It can be brought back.</source>
        <translation>Elimina la foto de su carpeta. Se puede recuperar.</translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>Snapshot %1</source>
        <translation>Instantánea %1</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Switch on or off</source>
        <translation>Activar o desactivar</translation>
    </message>
    <message>
        <source>Switched off, it leaves the picture alone and keeps its values</source>
        <translation>Desactivado, no altera la imagen y conserva sus valores</translation>
    </message>
</context>
<context>
    <name>TimingText</name>
    <message>
        <source>cached</source>
        <translation>en caché</translation>
    </message>
    <message>
        <source>Its result came from the cache.</source>
        <translation>Su resultado vino de la caché.</translation>
    </message>
    <message>
        <source>no work</source>
        <translation>sin trabajo</translation>
    </message>
    <message>
        <source>It has no pixels to compute.</source>
        <translation>No tiene píxeles que calcular.</translation>
    </message>
    <message>
        <source>The modules in the bracket share kernels, which took %1. Each gets an equal share of its kernel; Profile times them one by one.</source>
        <translation>Los módulos del corchete comparten kernels, que tardaron %1. A cada uno se le asigna una parte igual de su kernel; Analizar los mide uno a uno.</translation>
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
        <translation>Módulo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>The blue end of a bar is the time of its transfers.</source>
        <translation>El extremo azul de una barra es el tiempo de sus transferencias.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>Around all the pixels that it computed.</source>
        <translation>Abarca todos los píxeles que calculó.</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Transferencias</translation>
    </message>
    <message>
        <source>Pictures sent up to the device, and down from it.</source>
        <translation>Imágenes enviadas al dispositivo y recibidas de él.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>What it wrote to memory, summed over its tiles.</source>
        <translation>Lo que escribió en memoria, sumando todos sus bloques.</translation>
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
        <translation>Módulos %1</translation>
    </message>
    <message>
        <source>Transfers %1 (%2 up, %3 down)</source>
        <translation>Transferencias %1 (ida %2, vuelta %3)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Escritura %1</translation>
    </message>
    <message>
        <source>OpenCL failed, and the CPU took over</source>
        <translation>OpenCL falló y la CPU tomó el relevo</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>The median. Runs took from %1 to %2, and half of them were within %3 of it.</source>
        <translation>La mediana. Las ejecuciones tardaron de %1 a %2, y la mitad quedó a %3 o menos de ella.</translation>
    </message>
    <message>
        <source>± %1%</source>
        <translation>± %1%</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>The CPU&apos;s time over this device&apos;s.</source>
        <translation>El tiempo de la CPU dividido por el de este dispositivo.</translation>
    </message>
    <message>
        <source>All, warm</source>
        <translation>Todo, en caliente</translation>
    </message>
    <message>
        <source>The whole pipeline as it normally runs, with shared kernels and with transfers.</source>
        <translation>Todo el proceso tal como suele ejecutarse, con kernels compartidos y transferencias.</translation>
    </message>
    <message>
        <source>All, cold</source>
        <translation>Todo, en frío</translation>
    </message>
    <message>
        <source>The same on a device that has yet to load its kernels and allocate its memory.</source>
        <translation>Lo mismo en un dispositivo que aún debe cargar sus kernels y reservar su memoria.</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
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
        <translation>El archivo anterior de su carpeta</translation>
    </message>
    <message>
        <source>The next file in its folder</source>
        <translation>El archivo siguiente de su carpeta</translation>
    </message>
    <message>
        <source>Use no file</source>
        <translation>No usar ningún archivo</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::AssetWatch</name>
    <message>
        <source>%1. The picture is shown without it, and cannot be exported.</source>
        <translation>%1. La imagen se muestra sin él y no se puede exportar.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::AxisRow</name>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>The first value</source>
        <translation>El primer valor</translation>
    </message>
    <message>
        <source>The last value</source>
        <translation>El último valor</translation>
    </message>
    <message>
        <source>The parameter to try. You can also right-click its slider.</source>
        <translation>El parámetro que se prueba. También puede hacer clic derecho en su deslizador.</translation>
    </message>
    <message>
        <source>A second parameter makes a grid. You can also right-click its slider with Shift held.</source>
        <translation>Un segundo parámetro forma una cuadrícula. También puede hacer Mayús+clic derecho en su deslizador.</translation>
    </message>
    <message>
        <source>How many values to try</source>
        <translation>Cuántos valores probar</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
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
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>calotype::gui::BatchDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambos</translation>
    </message>
    <message>
        <source>Skip the photo</source>
        <translation>Omitir la foto</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Reemplazarlo</translation>
    </message>
    <message>
        <source>If a file exists</source>
        <translation>Si el archivo existe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Export %1 photos</source>
        <translation>Exportar %1 fotos</translation>
    </message>
    <message>
        <source>The first will be %1</source>
        <translation>La primera será %1</translation>
    </message>
    <message>
        <source>Rejected photos among them: %1</source>
        <translation>Fotos rechazadas entre ellas: %1</translation>
    </message>
    <message>
        <source>Keeping both gives the new file a number. An original is never replaced.</source>
        <translation>Al conservar ambos, el archivo nuevo recibe un número. Un original nunca se reemplaza.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Browser</name>
    <message>
        <source>Your last change was made in Develop, and is undone there. Ctrl+Z once more undoes “%1”.</source>
        <translation>El último cambio se hizo en Revelar, y se deshace allí. Otro Ctrl+Z deshace «%1».</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 hidden</source>
        <translation>Ocultas: %1</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 seleccionadas</translation>
    </message>
    <message>
        <source>Auto-advance</source>
        <translation>Avance automático</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Canvas</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>No slider changes this spot</source>
        <translation>Ningún deslizador cambia este punto</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ClocksDialog</name>
    <message>
        <source>Added to each camera&apos;s time for sorting this folder, as hours:minutes:seconds. No file is changed.</source>
        <translation>Se suma a la hora de cada cámara para ordenar esta carpeta, como horas:minutos:segundos. No se modifica ningún archivo.</translation>
    </message>
    <message>
        <source>Camera clocks</source>
        <translation>Relojes de las cámaras</translation>
    </message>
    <message>
        <source>Unknown camera</source>
        <translation>Cámara desconocida</translation>
    </message>
    <message>
        <source>Selected photos were taken together</source>
        <translation>Las fotos seleccionadas son simultáneas</translation>
    </message>
    <message>
        <source>Select one photo from each camera first. The first one&apos;s clock is taken as right.</source>
        <translation>Seleccione antes una foto de cada cámara. El reloj de la primera se toma como correcto.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>“%1” is no offset. Type one such as +1:00 or -0:02:30.</source>
        <translation>«%1» no es un desfase. Escriba uno como +1:00 o -0:02:30.</translation>
    </message>
    <message>
        <source>What to add to this camera&apos;s time, as hours:minutes:seconds</source>
        <translation>Lo que se suma a la hora de esta cámara, como horas:minutos:segundos</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ColorWheel</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Drag toward a colour. Shift moves finely, and Ctrl keeps the hue.</source>
        <translation>Arrastre hacia un color. Mayús mueve con precisión y Ctrl mantiene el tono.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CommandSearch</name>
    <message>
        <source>Type a command, a slider or a preset</source>
        <translation>Escriba un comando, un deslizador o un preajuste</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Nothing that can be used now goes by that name.</source>
        <translation>No hay nada disponible ahora con ese nombre.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CompareBar</name>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Compare two devices on this edit</source>
        <translation>Comparar dos dispositivos con esta edición</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Compare two history steps or snapshots</source>
        <translation>Comparar dos pasos del historial o instantáneas</translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation>Lado %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ComparePane</name>
    <message>
        <source>The two pictures</source>
        <translation>Las dos imágenes</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CompareRunner</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CompareView</name>
    <message>
        <source>Out of date</source>
        <translation>Desactualizado</translation>
    </message>
    <message>
        <source>Rendering both sides…</source>
        <translation>Procesando ambos lados…</translation>
    </message>
    <message>
        <source>Draft · measuring %1%</source>
        <translation>Borrador · midiendo %1%</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>OpenCL failed, so there is nothing to compare</source>
        <translation>OpenCL falló, así que no hay nada que comparar</translation>
    </message>
    <message>
        <source>The comparison failed</source>
        <translation>La comparación falló</translation>
    </message>
    <message>
        <source>Looking for OpenCL devices…</source>
        <translation>Buscando dispositivos OpenCL…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ContactSheet</name>
    <message>
        <source>Contact sheet</source>
        <translation>Hoja de contactos</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>en caché</translation>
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
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Actual</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CopyDialog</name>
    <message>
        <source>Give all photos this one&apos;s fitted &amp;look</source>
        <translation>Dar a todas las fotos el &amp;estilo calculado para esta</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Right for a series in one light. Otherwise each photo keeps the look that was fitted to its own camera JPEG, with your changes on top. Noise and lens values are always each photo&apos;s own.</source>
        <translation>Adecuado para una serie con la misma luz. Si no, cada foto conserva el estilo calculado a partir de su propio JPEG de cámara, con los cambios que usted hizo encima. Los valores de ruido y de objetivo son siempre los de cada foto.</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Todos</translation>
    </message>
    <message>
        <source>C&amp;hanged</source>
        <translation>&amp;Modificados</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguno</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Tied to what the photo shows</source>
        <translation>Ligados al contenido de la foto</translation>
    </message>
    <message>
        <source>The look; what you changed is bold</source>
        <translation>El estilo; lo modificado va en negrita</translation>
    </message>
    <message>
        <source>Makes the photos match each other, and not each its own camera JPEG</source>
        <translation>Iguala las fotos entre sí, en vez de cada una con su JPEG de cámara</translation>
    </message>
    <message>
        <source>Tick every module</source>
        <translation>Marcar todos los módulos</translation>
    </message>
    <message>
        <source>Tick only the modules that you have changed</source>
        <translation>Marcar solo los módulos que ha cambiado</translation>
    </message>
    <message>
        <source>Tick no module</source>
        <translation>No marcar ningún módulo</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CreditRows</name>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>All but the location</source>
        <translation>Todos salvo la ubicación</translation>
    </message>
    <message>
        <source>Copyright only</source>
        <translation>Solo copyright</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no watermark</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>Marca de agua</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadatos</translation>
    </message>
    <message>
        <source>Words to write over the exported picture</source>
        <translation>Texto que se escribe sobre la imagen exportada</translation>
    </message>
    <message>
        <source>What the file tells of the camera, the place and you</source>
        <translation>Lo que el archivo dice de la cámara, del lugar y de usted</translation>
    </message>
    <message>
        <source>Place of the watermark</source>
        <translation>Posición de la marca de agua</translation>
    </message>
    <message>
        <source>Where on the picture the words stand</source>
        <translation>Dónde va el texto en la imagen</translation>
    </message>
    <message>
        <source>How large the words are against the picture</source>
        <translation>El tamaño del texto respecto a la imagen</translation>
    </message>
    <message>
        <source>Lower lets the picture show through the words</source>
        <translation>Un valor menor deja ver la imagen a través del texto</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CropControl</name>
    <message>
        <source>Crop on the picture</source>
        <translation>Recortar sobre la imagen</translation>
    </message>
    <message>
        <source>Draw along something that should be level or upright</source>
        <translation>Trace una línea sobre algo que deba ser horizontal o vertical</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>Enderezar</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>Voltear en vertical</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CurveEditor</name>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Click to add a point, and drag it up to brighten those tones or down to darken them.</source>
        <translation>Haga clic para añadir un punto, y arrástrelo hacia arriba para aclarar esos tonos o hacia abajo para oscurecerlos.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DetailsPanel</name>
    <message>
        <source>Keywords</source>
        <translation>Palabras clave</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie de foto</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>Sync settings…</source>
        <translation>Sincronizar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Slider to change</source>
        <translation>Deslizador que cambiar</translation>
    </message>
    <message>
        <source>Change by</source>
        <translation>Cantidad del cambio</translation>
    </message>
    <message>
        <source>Change each photo</source>
        <translation>Cambiar en cada foto</translation>
    </message>
    <message>
        <source>%1 photos</source>
        <translation>%1 fotos</translation>
    </message>
    <message>
        <source>ISO %1</source>
        <translation>ISO %1</translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation>Separadas por comas</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Varios</translation>
    </message>
    <message>
        <source>Those that all selected photos have, with commas between</source>
        <translation>Las que tienen todas las fotos seleccionadas, separadas por comas</translation>
    </message>
    <message>
        <source>Kept beside each selected photo, and written into its exports</source>
        <translation>Se guarda junto a cada foto seleccionada y se escribe en sus exportaciones</translation>
    </message>
    <message>
        <source>The slider to move in each selected photo, from its own value</source>
        <translation>El regulador que se mueve en cada foto seleccionada, desde su propio valor</translation>
    </message>
    <message>
        <source>How far + and − move it</source>
        <translation>Cuánto lo mueven + y −</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DeviceController</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>What failed, where, and on which driver</source>
        <translation>Qué falló, dónde y con qué controlador</translation>
    </message>
    <message>
        <source>The system report is on the clipboard.</source>
        <translation>El informe del sistema está en el portapapeles.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DeviceList</name>
    <message>
        <source>Show OpenCL devices</source>
        <translation>Mostrar dispositivos OpenCL</translation>
    </message>
    <message>
        <source>Loads their drivers</source>
        <translation>Carga sus controladores</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>A GPU if there is one, else the CPU</source>
        <translation>Una GPU si la hay; si no, la CPU</translation>
    </message>
    <message>
        <source>Loads no OpenCL driver</source>
        <translation>No carga ningún controlador OpenCL</translation>
    </message>
    <message>
        <source>Looking for OpenCL devices…</source>
        <translation>Buscando dispositivos OpenCL…</translation>
    </message>
    <message>
        <source>%1   ·   driver %2   ·   %3</source>
        <translation>%1   ·   controlador %2   ·   %3</translation>
    </message>
    <message>
        <source>Cannot be used: %1</source>
        <translation>No se puede usar: %1</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed.</source>
        <translation>No hay ningún controlador OpenCL instalado.</translation>
    </message>
    <message>
        <source>Loads the OpenCL drivers, to list their devices</source>
        <translation>Carga los controladores OpenCL para listar sus dispositivos</translation>
    </message>
    <message>
        <source>Changes the speed, and not the picture</source>
        <translation>Cambia la velocidad, no la imagen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DeviceMenu</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Buscando dispositivos…</translation>
    </message>
    <message>
        <source>Time each module alone (slower)</source>
        <translation>Medir cada módulo por separado (más lento)</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed</source>
        <translation>No hay ningún controlador OpenCL instalado</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DisplayProfile</name>
    <message>
        <source>The screen&apos;s profile</source>
        <translation>El perfil de la pantalla</translation>
    </message>
    <message>
        <source>From the system</source>
        <translation>Del sistema</translation>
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
        <translation>Perfil ICC…</translation>
    </message>
    <message>
        <source>Display profile</source>
        <translation>Perfil de pantalla</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm);;All files (*)</source>
        <translation>Perfiles ICC (*.icc *.icm);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The display profile is not used. %1</source>
        <translation>No se usa el perfil de pantalla. %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Editor</name>
    <message>
        <source>%1: there is not enough memory to open it</source>
        <translation>%1: no hay memoria suficiente para abrirlo</translation>
    </message>
    <message>
        <source>Its transparency is not shown here. An export keeps it, if its format can.</source>
        <translation>Su transparencia no se muestra aquí. Se conserva al exportar, si el formato la admite.</translation>
    </message>
    <message>
        <source>Auto failed: %1</source>
        <translation>Falló el ajuste automático: %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportForm</name>
    <message>
        <source>Long edge at most</source>
        <translation>Lado largo máximo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Colour space</source>
        <translation>Espacio de color</translation>
    </message>
    <message>
        <source>Filled in for each photo: {name} {seq} {date} {time} {camera} {folder}</source>
        <translation>Se completan para cada foto: {name} {seq} {date} {time} {camera} {folder}</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>sRGB</source>
        <translation>sRGB</translation>
    </message>
    <message>
        <source>Linear sRGB</source>
        <translation>sRGB lineal</translation>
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
        <translation>Rec. 2020 lineal</translation>
    </message>
    <message>
        <source>ICC profile…</source>
        <translation>Perfil ICC…</translation>
    </message>
    <message>
        <source>Exported</source>
        <comment>a folder&apos;s name</comment>
        <translation>Exportadas</translation>
    </message>
    <message>
        <source>%1-edit</source>
        <comment>a file&apos;s name</comment>
        <translation>%1-editada</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 bits</translation>
    </message>
    <message>
        <source>Colour profile</source>
        <translation>Perfil de color</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm);;All files (*)</source>
        <translation>Perfiles ICC (*.icc *.icm);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exportar como</translation>
    </message>
    <message>
        <source>%1, enlarged</source>
        <translation>%1, ampliada</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Demasiado grande</translation>
    </message>
    <message>
        <source>Where the picture is written. The ending chooses the format.</source>
        <translation>Dónde se escribe la imagen. La extensión elige el formato.</translation>
    </message>
    <message>
        <source>JPEG opens everywhere. TIFF and PNG lose nothing.</source>
        <translation>JPEG se abre en todas partes. TIFF y PNG no pierden nada.</translation>
    </message>
    <message>
        <source>More bits keep gradients smooth through further editing</source>
        <translation>Más bits mantienen suaves los degradados al seguir editando</translation>
    </message>
    <message>
        <source>Higher keeps more detail, in a larger file</source>
        <translation>Un valor mayor conserva más detalle, en un archivo más grande</translation>
    </message>
    <message>
        <source>sRGB is right for the web. Wider spaces keep stronger colours.</source>
        <translation>sRGB es lo adecuado para la web. Los espacios más amplios conservan colores más intensos.</translation>
    </message>
    <message>
        <source>Scales a larger picture down, and never a smaller one up</source>
        <translation>Reduce una imagen más grande y nunca amplía una más pequeña</translation>
    </message>
    <message>
        <source>Choose the folder and the name in a dialog</source>
        <translation>Elegir la carpeta y el nombre en un diálogo</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportJob</name>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Cancelado. No se escribió nada.</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to export it</source>
        <translation>%1: no hay memoria suficiente para exportarlo</translation>
    </message>
    <message>
        <source>Exported %1 (%2)</source>
        <translation>Se exportó %1 (%2)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportQueue</name>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to export it</source>
        <translation>%1: no hay memoria suficiente para exportarlo</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Se canceló la exportación.</translation>
    </message>
    <message>
        <source>Exported one photo to %1.</source>
        <translation>Se exportó una foto a %1.</translation>
    </message>
    <message>
        <source>Exported %1 photos to %2.</source>
        <translation>Se exportaron %1 fotos a %2.</translation>
    </message>
    <message>
        <source>Skipped, as they were there already: %1.</source>
        <translation>Omitidas porque ya existían: %1.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FailureDialog</name>
    <message>
        <source>OpenCL failures</source>
        <translation>Fallos de OpenCL</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy all of it, for a bug report</source>
        <translation>Copiar todo, para un informe de errores</translation>
    </message>
    <message>
        <source>All since Calotype started, the newest first.</source>
        <translation>Todos desde que se inició Calotype, los más recientes primero.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FailureLog</name>
    <message>
        <source>%1, %2 times</source>
        <translation>%1, %2 veces</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FiguresPanel</name>
    <message>
        <source>The whole picture, at full size: %1</source>
        <translation>Toda la imagen, a tamaño completo: %1</translation>
    </message>
    <message>
        <source>The visible part only, at full size: %1</source>
        <translation>Solo la parte visible, a tamaño completo: %1</translation>
    </message>
    <message>
        <source>%1, compared as angles</source>
        <translation>%1, comparada como ángulos</translation>
    </message>
    <message>
        <source>From scratch, with no cache and without compiling</source>
        <translation>Desde cero, sin caché y sin compilar</translation>
    </message>
    <message>
        <source>The difference in colour. About 1 can just be seen</source>
        <translation>La diferencia de color. En torno a 1 apenas se percibe</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Error máximo</translation>
    </message>
    <message>
        <source>In sRGB codes from 0 to 255, not rounded</source>
        <translation>En niveles sRGB de 0 a 255, sin redondear</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>Error medio</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>The peak signal-to-noise ratio: higher is closer</source>
        <translation>La relación señal/ruido de pico: cuanto mayor, más parecidas</translation>
    </message>
    <message>
        <source>The share of the pixels that are more than %1 codes apart</source>
        <translation>La proporción de píxeles que difieren en más de %1 niveles</translation>
    </message>
    <message>
        <source>Largest ΔE2000</source>
        <translation>ΔE2000 máximo</translation>
    </message>
    <message>
        <source>Mean ΔE2000</source>
        <translation>ΔE2000 medio</translation>
    </message>
    <message>
        <source>Time of A</source>
        <translation>Tiempo de A</translation>
    </message>
    <message>
        <source>Time of B</source>
        <translation>Tiempo de B</translation>
    </message>
    <message>
        <source>Past tolerance</source>
        <translation>Fuera de tolerancia</translation>
    </message>
    <message>
        <source>Pixels changed</source>
        <translation>Píxeles cambiados</translation>
    </message>
    <message>
        <source>Two devices agree if at most %1 of the values are more than %2 codes apart, and none more than %3.</source>
        <translation>Dos dispositivos coinciden si como máximo el %1 de los valores difiere en más de %2 niveles, y ninguno en más de %3.</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>In codes, over the same pixels</source>
        <translation>En niveles, sobre los mismos píxeles</translation>
    </message>
    <message>
        <source>In codes, over %1 around the worst pixel</source>
        <translation>En niveles, sobre %1 en torno al peor píxel</translation>
    </message>
    <message>
        <source>Measuring each module…</source>
        <translation>Midiendo cada módulo…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>%1 in this part</source>
        <extracomment>After a whole verdict, such as &quot;The devices agree&quot;.</extracomment>
        <translation>%1 en esta parte</translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation>De A a B</translation>
    </message>
    <message>
        <source>A and B differ only in their crop</source>
        <translation>A y B solo difieren en el recorte</translation>
    </message>
    <message>
        <source>A and B are identical</source>
        <translation>A y B son idénticas</translation>
    </message>
    <message>
        <source>The devices differ, first in %1</source>
        <translation>Los dispositivos difieren, primero en %1</translation>
    </message>
    <message>
        <source>The devices differ</source>
        <translation>Los dispositivos difieren</translation>
    </message>
    <message>
        <source>The pictures agree, but %1 differs</source>
        <translation>Las imágenes coinciden, pero %1 difiere</translation>
    </message>
    <message>
        <source>The devices agree exactly</source>
        <translation>Los dispositivos coinciden exactamente</translation>
    </message>
    <message>
        <source>The devices agree</source>
        <translation>Los dispositivos coinciden</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FilterBar</name>
    <message>
        <source>Name or keyword</source>
        <translation>Nombre o palabra clave</translation>
    </message>
    <message>
        <source>Subfolders</source>
        <translation>Subcarpetas</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Any ISO</source>
        <translation>Todo ISO</translation>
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
        <translation>Todo indicador</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>Elegidas</translation>
    </message>
    <message>
        <source>Not rejected</source>
        <translation>No rechazadas</translation>
    </message>
    <message>
        <source>Unflagged</source>
        <translation>Sin indicador</translation>
    </message>
    <message>
        <source>Rejects</source>
        <translation>Rechazadas</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Toda etiqueta</translation>
    </message>
    <message>
        <source>Any camera</source>
        <translation>Toda cámara</translation>
    </message>
    <message>
        <source>Any lens</source>
        <translation>Todo objetivo</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Por hora</translation>
    </message>
    <message>
        <source>Set clocks…</source>
        <translation>Ajustar relojes…</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Shows only photos with at least so many stars</source>
        <translation>Muestra solo las fotos con al menos estas estrellas</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Indicador</translation>
    </message>
    <message>
        <source>Shows only photos with this flag</source>
        <translation>Muestra solo las fotos con este indicador</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Shows only photos with this colour label</source>
        <translation>Muestra solo las fotos con esta etiqueta de color</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Shows only photos from this camera</source>
        <translation>Muestra solo las fotos de esta cámara</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Shows only photos taken with this lens</source>
        <translation>Muestra solo las fotos tomadas con este objetivo</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Shows only photos within this range of ISO</source>
        <translation>Muestra solo las fotos de este intervalo de ISO</translation>
    </message>
    <message>
        <source>Shows only photos with these words in their name, caption or keywords</source>
        <translation>Muestra solo las fotos con estas palabras en el nombre, el pie de foto o las palabras clave</translation>
    </message>
    <message>
        <source>Shows the photos in the folders below this one too</source>
        <translation>Muestra también las fotos de las subcarpetas</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Sorts the photos. Set the clocks if several cameras disagree on the time.</source>
        <translation>Ordena las fotos. Ajuste los relojes si varias cámaras no tienen la misma hora.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FolderScan</name>
    <message>
        <source>%1: cannot be read</source>
        <translation>%1: no se puede leer</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FrameGraph</name>
    <message>
        <source>Recent frames</source>
        <translation>Fotogramas recientes</translation>
    </message>
    <message>
        <source>Point at a frame to see its modules. Click to hold it, and again to let go; the arrow keys then go from frame to frame.</source>
        <translation>Señale un fotograma para ver sus módulos. Haga clic para fijarlo y otra vez para soltarlo; mientras está fijado, las flechas pasan de uno a otro.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FramesPage</name>
    <message>
        <source>The modules of the frame</source>
        <translation>Los módulos del fotograma</translation>
    </message>
    <message>
        <source>No frame has been computed yet.</source>
        <translation>Aún no se ha calculado ningún fotograma.</translation>
    </message>
    <message>
        <source>The pictures that the device keeps for reuse, against its whole memory budget. The cache takes up to half of that.</source>
        <translation>Las imágenes que el dispositivo guarda para reutilizarlas, respecto a su límite total de memoria. La caché ocupa hasta la mitad.</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Cache %1 of %2</source>
        <translation>Caché %1 de %2</translation>
    </message>
    <message>
        <source>Exact %1</source>
        <translation>Exacto %1</translation>
    </message>
    <message>
        <source>Draft %1</source>
        <translation>Borrador %1</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Fijado</translation>
    </message>
    <message>
        <source>What each module cost in the chosen frame</source>
        <translation>Lo que costó cada módulo en el fotograma elegido</translation>
    </message>
</context>
<context>
    <name>calotype::gui::GridEditor</name>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy all the numbers (Ctrl+C in the table)</source>
        <translation>Copiar todos los números (Ctrl+C en la tabla)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Paste a matrix, with spaces, tabs, commas or semicolons between its numbers (Ctrl+V in the table)</source>
        <translation>Pegar una matriz, con espacios, tabulaciones, comas o punto y coma entre los números (Ctrl+V en la tabla)</translation>
    </message>
    <message>
        <source>Row %1, column %2: “%3” is too large.</source>
        <translation>Fila %1, columna %2: «%3» es demasiado grande.</translation>
    </message>
    <message>
        <source>Row %1, column %2: “%3” is not a number. Type one like -2, 0.5 or 1/9.</source>
        <translation>Fila %1, columna %2: «%3» no es un número. Escriba uno como -2, 0.5 o 1/9.</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>No hay texto que pegar.</translation>
    </message>
    <message>
        <source>Not pasted: %1.</source>
        <translation>No se pegó: %1.</translation>
    </message>
    <message>
        <source>Sum %L1</source>
        <translation>Suma %L1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::GridTable</name>
    <message>
        <source>Row %1, column %2, the pixel itself: %3</source>
        <translation>Fila %1, columna %2, el propio píxel: %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
</context>
<context>
    <name>calotype::gui::GuidesControl</name>
    <message>
        <source>Remove the guides</source>
        <translation>Quitar las guías</translation>
    </message>
    <message>
        <source>Draw guides</source>
        <translation>Trazar guías</translation>
    </message>
    <message>
        <source>Guides (%1)</source>
        <translation>Guías (%1)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HeatLegend</name>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Error in sRGB codes</source>
        <translation>Error en niveles sRGB</translation>
    </message>
    <message>
        <source>Gain ×%1</source>
        <translation>Ganancia ×%1</translation>
    </message>
    <message>
        <source>Black is no error; the brightest is %1 codes or more</source>
        <translation>El negro es error nulo; lo más claro, %1 niveles o más</translation>
    </message>
    <message>
        <source>Tolerance %1</source>
        <translation>Tolerancia %1</translation>
    </message>
    <message>
        <source>%1 is beyond this scale →</source>
        <extracomment>%1 is &quot;Tolerance 0.5&quot;.</extracomment>
        <translation>%1 queda fuera de esta escala →</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HeightGrip</name>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Drag to change the height</source>
        <translation>Arrastre para cambiar el alto</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>The whole picture, in sRGB. Click to show where it clips.</source>
        <translation>Toda la imagen, en sRGB. Haga clic para ver dónde hay recorte tonal.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HistoryList</name>
    <message>
        <source>&amp;New snapshot</source>
        <translation>&amp;Nueva instantánea</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Click a step to see the picture as it was then</source>
        <translation>Haga clic en un paso para ver cómo estaba la imagen</translation>
    </message>
    <message>
        <source>A snapshot of “%1”</source>
        <translation>Una instantánea de «%1»</translation>
    </message>
    <message>
        <source>&amp;Compare with current</source>
        <translation>&amp;Comparar con la actual</translation>
    </message>
    <message>
        <source>&amp;Rename snapshot</source>
        <translation>&amp;Renombrar instantánea</translation>
    </message>
    <message>
        <source>Re&amp;move snapshot</source>
        <translation>&amp;Quitar instantánea</translation>
    </message>
    <message>
        <source>Make a &amp;snapshot</source>
        <translation>Crear &amp;instantánea</translation>
    </message>
    <message>
        <source>The snapshot&apos;s name</source>
        <translation>El nombre de la instantánea</translation>
    </message>
</context>
<context>
    <name>calotype::gui::InfoPanel</name>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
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
        <translation>Historial</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::LensControl</name>
    <message>
        <source>%1
Click to choose a lens.</source>
        <translation>%1
Haga clic para elegir un objetivo.</translation>
    </message>
    <message>
        <source>Custom profile</source>
        <translation>Perfil personalizado</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>Sin perfil</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>No lens found</source>
        <translation>Objetivo no encontrado</translation>
    </message>
    <message>
        <source>The lens is looked up when this is switched on.</source>
        <translation>El objetivo se busca al activar este módulo.</translation>
    </message>
    <message>
        <source>distortion</source>
        <translation>distorsión</translation>
    </message>
    <message>
        <source>vignetting</source>
        <translation>viñeteado</translation>
    </message>
    <message>
        <source>fringes</source>
        <translation>halos</translation>
    </message>
    <message>
        <source>Choose a lens, or correct by hand.</source>
        <translation>Elija un objetivo o corrija a mano.</translation>
    </message>
    <message>
        <source>Measured: %1.</source>
        <translation>Mediciones: %1.</translation>
    </message>
    <message>
        <source>Nothing else is known of it.</source>
        <translation>No hay más datos de él.</translation>
    </message>
    <message>
        <source>A fisheye, so its lines stay curved. %1</source>
        <translation>Es un ojo de pez, así que sus líneas siguen curvas. %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::LensDialog</name>
    <message>
        <source>Choose a lens</source>
        <translation>Elegir un objetivo</translation>
    </message>
    <message>
        <source>Search, such as: nikon 24-70</source>
        <translation>Buscar, por ejemplo: nikon 24-70</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use this lens</source>
        <translation>Usar este objetivo</translation>
    </message>
    <message>
        <source>Automatic: the lens that the photo names</source>
        <translation>Automático: el objetivo que indica la foto</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>Sin perfil</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Lists the lenses with all of these words in their name</source>
        <translation>Lista los objetivos con todas estas palabras en el nombre</translation>
    </message>
    <message>
        <source>Lenses</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>The measurements of the chosen lens correct the picture</source>
        <translation>Las mediciones del objetivo elegido corrigen la imagen</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Loupe</name>
    <message>
        <source>No photo to show</source>
        <translation>No hay ninguna foto que mostrar</translation>
    </message>
    <message>
        <source>This photo cannot be opened</source>
        <translation>No se puede abrir esta foto</translation>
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
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation>&amp;Foto</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Soft p&amp;roof</source>
        <translation>Pr&amp;ueba en pantalla</translation>
    </message>
    <message>
        <source>Display &amp;profile</source>
        <translation>&amp;Perfil de pantalla</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Dispositivo</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>&amp;Laboratorio</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>%1 – Calotype</source>
        <translation>%1 – Calotype</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MaskEditor</name>
    <message>
        <source>There is no mask to paste. Copy one from its menu first.</source>
        <translation>No hay ninguna máscara que pegar. Copie antes una desde su menú.</translation>
    </message>
    <message>
        <source>The clipboard: %1</source>
        <translation>El portapapeles: %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MaskList</name>
    <message>
        <source>Rename, duplicate, copy or delete</source>
        <translation>Renombrar, duplicar, copiar o eliminar</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Duplicate and &amp;invert</source>
        <translation>Duplicar e &amp;invertir</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy &amp;all masks</source>
        <translation>Copiar &amp;todas las máscaras</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>&amp;Delete its mask</source>
        <translation>&amp;Eliminar su máscara</translation>
    </message>
    <message>
        <source>Rename the mask</source>
        <translation>Renombrar la máscara</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What this shape does to those above it</source>
        <translation>Lo que hace esta forma con las de arriba</translation>
    </message>
    <message>
        <source>Invert this shape</source>
        <translation>Invertir esta forma</translation>
    </message>
    <message>
        <source>Delete this shape  (Del)</source>
        <translation>Eliminar esta forma  (Supr)</translation>
    </message>
    <message>
        <source>Click to change what this mask does, and where</source>
        <translation>Haga clic para cambiar qué hace esta máscara y dónde</translation>
    </message>
    <message>
        <source>Draw another shape, which widens the mask, is cut out of it, or narrows it to where both are</source>
        <translation>Dibujar otra forma, que amplía la máscara, se resta de ella o la limita a donde coinciden ambas</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MaskTool</name>
    <message>
        <source>Add a shape to limit it to a part of the picture.</source>
        <translation>Añada una forma para limitar el efecto a una parte de la imagen.</translation>
    </message>
    <message>
        <source>Choose a kind of mask.</source>
        <translation>Elija un tipo de máscara.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MasksPage</name>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Add the masks that were copied from another photo</source>
        <translation>Añadir las máscaras copiadas de otra foto</translation>
    </message>
    <message>
        <source>New mask: %1
%2</source>
        <translation>Nueva máscara: %1
%2</translation>
    </message>
    <message>
        <source>Reset the sliders, and keep the mask</source>
        <translation>Restablecer los deslizadores y conservar la máscara</translation>
    </message>
    <message>
        <source>Refine and blend</source>
        <translation>Refinar y fusionar</translation>
    </message>
    <message>
        <source>This version cannot use the mask: %1</source>
        <translation>Esta versión no puede usar la máscara: %1</translation>
    </message>
    <message>
        <source>Make a mask, and then move the sliders for it.</source>
        <translation>Cree una máscara y luego mueva sus deslizadores.</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Ajustar</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MediumRows</name>
    <message>
        <source>Fit</source>
        <comment>fit the picture to a print size</comment>
        <translation>Encajar</translation>
    </message>
    <message>
        <source>Black point compensation</source>
        <translation>Compensación de punto negro</translation>
    </message>
    <message>
        <source>Scales the picture, up or down, to fit the sheet lying or standing</source>
        <translation>Amplía o reduce la imagen para que quepa en la hoja, en horizontal o en vertical</translation>
    </message>
    <message>
        <source>Print width</source>
        <translation>Ancho de impresión</translation>
    </message>
    <message>
        <source>Print height</source>
        <translation>Alto de impresión</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>in</source>
        <comment>inches</comment>
        <translation>pulg.</translation>
    </message>
    <message>
        <source>ppi</source>
        <translation>ppp</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>a picture on paper</comment>
        <translation>Impresión</translation>
    </message>
    <message>
        <source>at</source>
        <comment>30 × 20 cm at 300 ppi</comment>
        <translation>a</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>A screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Glossy paper</source>
        <translation>Papel brillante</translation>
    </message>
    <message>
        <source>Matte paper</source>
        <translation>Papel mate</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Sharpen for</source>
        <translation>Enfocar para</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Propósito</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>Pixels for each inch of paper</source>
        <translation>Píxeles por pulgada de papel</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>The unit of the width and the height</source>
        <translation>La unidad de la anchura y la altura</translation>
    </message>
    <message>
        <source>Makes up for the sharpness that scaling and printing take away</source>
        <translation>Compensa la nitidez que se pierde al escalar e imprimir</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>How strongly the export is sharpened</source>
        <translation>Cuánto se enfoca la exportación</translation>
    </message>
    <message>
        <source>What becomes of colours that the profile cannot hold. The soft proof uses the same.</source>
        <translation>Qué ocurre con los colores que no caben en el perfil. La prueba en pantalla usa lo mismo.</translation>
    </message>
    <message>
        <source>Keeps shadow detail on paper whose black is not deep</source>
        <translation>Conserva el detalle de las sombras en papel cuyo negro no es profundo</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ModuleList</name>
    <message>
        <source>No tool goes by that name.</source>
        <translation>No hay herramientas con ese nombre.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básicos</translation>
    </message>
    <message>
        <source>Curves and tone</source>
        <translation>Curvas y tonos</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Óptica</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometría</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Show each module&apos;s name, switch and buttons</source>
        <translation>Mostrar el nombre, el interruptor y los botones de cada módulo</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ModulePanel</name>
    <message>
        <source>View this module&apos;s output alone  (V)</source>
        <translation>Ver solo la salida de este módulo  (V)</translation>
    </message>
    <message>
        <source>Presets for this module</source>
        <translation>Preajustes de este módulo</translation>
    </message>
    <message>
        <source>Limit it with a mask, or set its opacity and blend mode</source>
        <translation>Limitarlo con una máscara o ajustar su opacidad y su modo de fusión</translation>
    </message>
    <message>
        <source>Remove this copy</source>
        <translation>Quitar esta copia</translation>
    </message>
    <message>
        <source>Apply it a second time, with values of its own</source>
        <translation>Aplicarlo por segunda vez, con valores propios</translation>
    </message>
    <message>
        <source>Reset it to how the photo opened</source>
        <translation>Restablecerlo a como se abrió la foto</translation>
    </message>
    <message>
        <source>%1
Right-click to sweep it.</source>
        <translation>%1
Haga clic derecho para hacer un barrido.</translation>
    </message>
    <message>
        <source>View the output &amp;alone</source>
        <translation>Ver &amp;solo la salida</translation>
    </message>
    <message>
        <source>&amp;Presets…</source>
        <translation>&amp;Preajustes…</translation>
    </message>
    <message>
        <source>&amp;Mask…</source>
        <translation>&amp;Máscara…</translation>
    </message>
    <message>
        <source>Sweep “%1”</source>
        <translation>Barrido de «%1»</translation>
    </message>
    <message>
        <source>replaced by %1</source>
        <translation>reemplazado por %1</translation>
    </message>
    <message>
        <source>%1 cannot read its file</source>
        <translation>%1 no puede leer su archivo</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ModuleTable</name>
    <message>
        <source>Largest error %1 codes, mean %2
%3 of the pixels are past the tolerance</source>
        <translation>Error máximo de %1 niveles, medio de %2
El %3 de los píxeles está fuera de tolerancia</translation>
    </message>
    <message>
        <source>Each module’s error</source>
        <translation>El error de cada módulo</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Módulo</translation>
    </message>
    <message>
        <source>Own error</source>
        <translation>Error propio</translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation>Acumulado</translation>
    </message>
    <message>
        <source>The largest error in codes, with both devices fed the same input</source>
        <translation>El error máximo en niveles, con la misma entrada en ambos dispositivos</translation>
    </message>
    <message>
        <source>The largest error in codes, with each device making its own input</source>
        <translation>El error máximo en niveles, cuando cada dispositivo genera su propia entrada</translation>
    </message>
    <message>
        <source>Measured after %1, which magnifies it</source>
        <translation>Medido después de %1, que lo amplifica</translation>
    </message>
    <message>
        <source>The first module to diverge</source>
        <translation>El primer módulo que diverge</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Navigator</name>
    <message>
        <source>Navigator</source>
        <translation>Navegador</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ObstaclePage</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Compare history steps</source>
        <translation>Comparar pasos del historial</translation>
    </message>
    <message>
        <source>The module, kernel, call and driver, to copy into a bug report</source>
        <translation>El módulo, el kernel, la llamada y el controlador, para copiarlos en un informe de errores</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Offers</name>
    <message>
        <source>Use the embedded &amp;JPEG</source>
        <translation>Usar el &amp;JPEG incrustado</translation>
    </message>
    <message>
        <source>&amp;Take them over</source>
        <translation>&amp;Importarlos</translation>
    </message>
    <message>
        <source>It holds a JPEG of %1, which has less range than the raw.</source>
        <translation>Contiene un JPEG de %1, con menos rango que el raw.</translation>
    </message>
    <message>
        <source>This photo has settings from another editor.</source>
        <translation>Esta foto tiene ajustes de otro editor.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PairView</name>
    <message>
        <source>Marks go to the right photo.   ← → another   ·   ↑ it is the better one   ·   ↓ swap   ·   Z zoom   ·   Esc leave</source>
        <translation>Las marcas van a la foto derecha.   ← → otra   ·   ↑ es la mejor   ·   ↓ intercambiar   ·   Z zoom   ·   Esc salir</translation>
    </message>
    <message>
        <source>Two photos side by side</source>
        <translation>Dos fotos lado a lado</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PhotoCellPainter</name>
    <message>
        <source>Embedded JPEG</source>
        <translation>JPEG incrustado</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copia %1</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Púrpura</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Elegida</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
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
        <translation>Tira de fotos</translation>
    </message>
    <message>
        <source>No photo passes the filter. Ctrl+L shows them all.</source>
        <translation>Ninguna foto pasa el filtro. Ctrl+L las muestra todas.</translation>
    </message>
    <message>
        <source>There are no photos in this folder or below it.</source>
        <translation>No hay fotos en esta carpeta ni en sus subcarpetas.</translation>
    </message>
    <message>
        <source>There are no photos in this folder. Tick “Subfolders” to look deeper.</source>
        <translation>No hay fotos en esta carpeta. Marque «Subcarpetas» para buscar también en ellas.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PictureView</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Encajar</translation>
    </message>
    <message>
        <source>Fit (%1)</source>
        <translation>Encajar (%1)</translation>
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
        <translation>El píxel bajo el puntero</translation>
    </message>
    <message>
        <source>Worst pixel here: %1, %2</source>
        <translation>Peor píxel aquí: %1, %2</translation>
    </message>
    <message>
        <source>Pixel %1, %2</source>
        <translation>Píxel %1, %2</translation>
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
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Memory for pictures</source>
        <translation>Memoria para imágenes</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language of the window. It changes no edit.</source>
        <translation>El idioma de la ventana. No cambia ninguna edición.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>All but English are machine-translated.</source>
        <translation>Salvo el inglés, todos son traducciones automáticas.</translation>
    </message>
    <message>
        <source>It changes when Calotype next starts.</source>
        <translation>Cambiará la próxima vez que se inicie Calotype.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>OpenCL failed, and the CPU has taken over.</source>
        <translation>OpenCL falló y la CPU tomó el relevo.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>OpenCL device</source>
        <translation>Dispositivo OpenCL</translation>
    </message>
    <message>
        <source>A smaller budget may be slower. It never changes the picture.</source>
        <translation>Un límite menor puede ser más lento. Nunca cambia la imagen.</translation>
    </message>
    <message>
        <source>Automatic is a quarter of the computer&apos;s memory, up to 4 GB</source>
        <translation>Automático es un cuarto de la memoria del equipo, hasta 4 GB</translation>
    </message>
    <message>
        <source>Automatic is half of the device&apos;s memory, up to 8 GB</source>
        <translation>Automático es la mitad de la memoria del dispositivo, hasta 8 GB</translation>
    </message>
    <message>
        <source>As for the CPU</source>
        <translation>Igual que la CPU</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Run self-test</source>
        <translation>Ejecutar autoprueba</translation>
    </message>
    <message>
        <source>Failures…</source>
        <translation>Fallos…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetDialog</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>New preset</source>
        <translation>Nuevo preajuste</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificados</translation>
    </message>
    <message>
        <source>Changed, but seldom right for another photo</source>
        <translation>Modificados, pero rara vez útiles en otra foto</translation>
    </message>
    <message>
        <source>As the photo opened</source>
        <translation>Como se abrió la foto</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (desactivado)</translation>
    </message>
    <message>
        <source>Tick what the preset should set.</source>
        <translation>Marque lo que debe aplicar el preajuste.</translation>
    </message>
    <message>
        <source>You have a preset of that name. It will be kept among the deleted ones.</source>
        <translation>Ya tiene un preajuste con ese nombre. Se conservará entre los eliminados.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>The preset is listed under this name</source>
        <translation>El preajuste aparece con este nombre</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetList</name>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Propios</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluidos</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>no se puede leer</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renombrar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Point at a preset to try it on the picture, and click to apply it</source>
        <translation>Señale un preajuste para probarlo en la imagen y haga clic para aplicarlo</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetPanel</name>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>Try pre&amp;sets</source>
        <translation>Pr&amp;obar preajustes</translation>
    </message>
    <message>
        <source>&amp;New preset…</source>
        <translation>&amp;Nuevo preajuste…</translation>
    </message>
    <message>
        <source>Import or restore presets</source>
        <translation>Importar o restaurar preajustes</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>&amp;Save as a preset…</source>
        <translation>&amp;Guardar como preajuste…</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>Importar preajustes</translation>
    </message>
    <message>
        <source>Presets (*.json *.xmp);;All files (*)</source>
        <translation>Preajustes (*.json *.xmp);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetRow</name>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>&amp;Preajuste</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Save the export settings</source>
        <translation>Guardar los ajustes de exportación</translation>
    </message>
    <message>
        <source>Name (a preset of yours with that name is replaced)</source>
        <translation>Nombre (si tiene un preajuste con ese nombre, se reemplaza)</translation>
    </message>
    <message>
        <source>Fills in the settings below</source>
        <translation>Rellena los ajustes de abajo</translation>
    </message>
    <message>
        <source>Keep these settings under a name</source>
        <translation>Guardar estos ajustes con un nombre</translation>
    </message>
    <message>
        <source>Delete the chosen preset</source>
        <translation>Eliminar el preajuste elegido</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetSaver</name>
    <message>
        <source>Export the preset</source>
        <translation>Exportar el preajuste</translation>
    </message>
    <message>
        <source>Presets (*.json)</source>
        <translation>Preajustes (*.json)</translation>
    </message>
    <message>
        <source>is a photo or its edit, which a preset never replaces</source>
        <translation>es una foto o su edición, que un preajuste nunca reemplaza</translation>
    </message>
    <message>
        <source>Saved the preset as %1</source>
        <translation>Se guardó el preajuste como %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetShelf</name>
    <message>
        <source>A preset of that name cannot be read, so it is not replaced.</source>
        <translation>Hay un preajuste con ese nombre que no se puede leer, así que no se reemplaza.</translation>
    </message>
    <message>
        <source>Saved the preset “%1”.</source>
        <translation>Se guardó el preajuste «%1».</translation>
    </message>
    <message>
        <source>Imported the preset “%1”.</source>
        <translation>Se importó el preajuste «%1».</translation>
    </message>
    <message>
        <source>Deleted the preset “%1”. The menu above the presets can restore it.</source>
        <translation>Se eliminó el preajuste «%1». Puede restaurarlo desde el menú que hay sobre los preajustes.</translation>
    </message>
    <message>
        <source>Restored the preset “%1”.</source>
        <translation>Se restauró el preajuste «%1».</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ProfilePage</name>
    <message>
        <source>The modules on each device</source>
        <translation>Los módulos en cada dispositivo</translation>
    </message>
    <message>
        <source>What to profile</source>
        <translation>Qué analizar</translation>
    </message>
    <message>
        <source>Profile what the canvas shows, or the whole picture at full size, as an export computes it.</source>
        <translation>Analizar lo que se ve en el lienzo, o toda la imagen a tamaño completo, como se calcula al exportar.</translation>
    </message>
    <message>
        <source>Visible region</source>
        <translation>Región visible</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>Toda la imagen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Export trace</source>
        <translation>Exportar traza</translation>
    </message>
    <message>
        <source>Chrome trace (*.json)</source>
        <translation>Traza de Chrome (*.json)</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Desactualizado</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Buscando dispositivos…</translation>
    </message>
    <message>
        <source>Profile times each module alone, on the CPU and on every OpenCL device.</source>
        <translation>Analizar mide cada módulo por separado, en la CPU y en cada dispositivo OpenCL.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 falló: %2</translation>
    </message>
    <message>
        <source>Profiling %1…</source>
        <translation>Analizando %1…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Medians of %1 runs without the cache</source>
        <translation>Medianas de %1 ejecuciones sin caché</translation>
    </message>
    <message>
        <source>What each module costs on each device</source>
        <translation>Lo que cuesta cada módulo en cada dispositivo</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Profiler</name>
    <message>
        <source>the CPU had to take over</source>
        <translation>la CPU tuvo que tomar el relevo</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>a trace needs a name that ends in .json and is not a sidecar&apos;s</source>
        <translation>una traza necesita un nombre que termine en .json y no sea el de un archivo sidecar</translation>
    </message>
    <message>
        <source>no device could be profiled</source>
        <translation>no se pudo analizar ningún dispositivo</translation>
    </message>
    <message>
        <source>OpenCL is left out, since its driver crashed</source>
        <translation>Se omite OpenCL, porque su controlador causó un cierre inesperado</translation>
    </message>
    <message>
        <source>No OpenCL device</source>
        <translation>Ningún dispositivo OpenCL</translation>
    </message>
    <message>
        <source>%1 was not written: its profile was stopped.</source>
        <translation>No se escribió %1: se detuvo su análisis.</translation>
    </message>
    <message>
        <source>Wrote %1. Perfetto opens it.</source>
        <translation>Se escribió %1. Se abre con Perfetto.</translation>
    </message>
    <message>
        <source>%1 failed, and is left out.</source>
        <translation>%1 falló y se omite.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RangeBar</name>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>No second parameter</source>
        <translation>Sin segundo parámetro</translation>
    </message>
    <message>
        <source>Narrow</source>
        <translation>Acotar</translation>
    </message>
    <message>
        <source>Try finer steps around the highlighted cell  (N)</source>
        <translation>Probar pasos más finos en torno a la celda resaltada  (N)</translation>
    </message>
    <message>
        <source>Full range</source>
        <translation>Todo el rango</translation>
    </message>
    <message>
        <source>Go back to the sliders&apos; whole range</source>
        <translation>Volver al rango completo de los deslizadores</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Leave with nothing changed  (Esc)</source>
        <translation>Salir sin cambiar nada  (Esc)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RecentFolders</name>
    <message>
        <source>&amp;Recent folders</source>
        <translation>Carpetas &amp;recientes</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RetouchPage</name>
    <message>
        <source>Find source</source>
        <translation>Buscar origen</translation>
    </message>
    <message>
        <source>Propose a source for the spot as it is now</source>
        <translation>Proponer un origen para el punto tal como está ahora</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete the selected spot  (Del)</source>
        <translation>Eliminar el punto seleccionado  (Supr)</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Eliminar todo</translation>
    </message>
    <message>
        <source>Delete every spot</source>
        <translation>Eliminar todos los puntos</translation>
    </message>
    <message>
        <source>Click a spot, or paint over a longer blemish. The wheel sets the size.</source>
        <translation>Haga clic en una mancha o pinte sobre una imperfección más larga. La rueda ajusta el tamaño.</translation>
    </message>
    <message>
        <source>Drag the spot, its edge or its source. Ctrl-click starts one on top of it.</source>
        <translation>Arrastre el punto, su borde o su origen. Ctrl+clic crea otro encima.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RightPanel</name>
    <message>
        <source>Find a tool  (Ctrl+F)</source>
        <translation>Buscar herramienta  (Ctrl+F)</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>R %1      G %2      B %3</source>
        <translation>R %1      G %2      B %3</translation>
    </message>
    <message>
        <source>Shows only the tools that go by these words, here or in other editors</source>
        <translation>Muestra solo las herramientas que se llaman así, aquí o en otros editores</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ScopeArea</name>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Forma de onda</translation>
    </message>
    <message>
        <source>The luma of each column of the picture, in percent of sRGB.</source>
        <translation>La luma de cada columna de la imagen, en porcentaje de sRGB.</translation>
    </message>
    <message>
        <source>RGB parade</source>
        <translation>Desfile RGB</translation>
    </message>
    <message>
        <source>Red, green and blue of each column of the picture, in percent of sRGB.</source>
        <translation>El rojo, el verde y el azul de cada columna de la imagen, en porcentaje de sRGB.</translation>
    </message>
    <message>
        <source>Vectorscope</source>
        <translation>Vectorscopio</translation>
    </message>
    <message>
        <source>Hue goes round, and saturation outwards. Boxes mark colour bars at 75%, and rings at 100%. Skin lies along the line between red and yellow.</source>
        <translation>El tono varía en círculo y la saturación, hacia fuera. Los cuadros marcan las barras de color al 75%, y los anillos, al 100%. La piel cae sobre la línea entre el rojo y el amarillo.</translation>
    </message>
    <message>
        <source>Next scope</source>
        <translation>Gráfico siguiente</translation>
    </message>
    <message>
        <source>2×</source>
        <translation>2×</translation>
    </message>
    <message>
        <source>Magnify the trace</source>
        <translation>Ampliar el trazado</translation>
    </message>
    <message>
        <source>%1  (H goes to the next)</source>
        <translation>%1  (H pasa al siguiente)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ScoreBar</name>
    <message>
        <source>The noise&apos;s standard deviation, in 8-bit sRGB codes</source>
        <translation>La desviación estándar del ruido, en niveles sRGB de 8 bits</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same noise</source>
        <translation>La misma semilla da el mismo ruido</translation>
    </message>
    <message>
        <source>Save best as preset…</source>
        <translation>Guardar mejor celda…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Score the cells by PSNR and SSIM: against this photo, after adding noise to a copy, or against a second photo of the same size.</source>
        <translation>Puntuar las celdas por PSNR y SSIM: frente a esta foto, tras añadir ruido a una copia, o frente a otra foto del mismo tamaño.</translation>
    </message>
    <message>
        <source>No scores</source>
        <translation>Sin puntuaciones</translation>
    </message>
    <message>
        <source>Score with added noise</source>
        <translation>Puntuar con ruido añadido</translation>
    </message>
    <message>
        <source>Score against a photo…</source>
        <translation>Puntuar frente a una foto…</translation>
    </message>
    <message>
        <source>The score that tells the best cell</source>
        <translation>La puntuación que decide la mejor celda</translation>
    </message>
    <message>
        <source>Best by PSNR</source>
        <translation>Mejor por PSNR</translation>
    </message>
    <message>
        <source>Best by SSIM</source>
        <translation>Mejor por SSIM</translation>
    </message>
    <message>
        <source>Keep the best cell&apos;s settings of the swept modules as a preset</source>
        <translation>Guardar como preajuste los ajustes de la mejor celda para los módulos del barrido</translation>
    </message>
    <message>
        <source>Choose the reference</source>
        <translation>Elegir la referencia</translation>
    </message>
    <message>
        <source>Photos (%1);;All files (*)</source>
        <translation>Fotos (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Score against %1</source>
        <translation>Puntuar frente a %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SearchBox</name>
    <message>
        <source>End the search  (Esc)</source>
        <translation>Terminar la búsqueda  (Esc)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SelfTestDialog</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>Autoprueba</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Checking each OpenCL kernel against the CPU…</source>
        <translation>Comprobando cada kernel de OpenCL con la CPU…</translation>
    </message>
    <message>
        <source>You can go on editing meanwhile.</source>
        <translation>Mientras tanto, puede seguir editando.</translation>
    </message>
    <message>
        <source>All %1 kernels passed.</source>
        <translation>Los %1 kernels superaron la prueba.</translation>
    </message>
    <message>
        <source>Set aside: %1. The CPU does that work on this driver.</source>
        <translation>Fuera de uso: %1. Con este controlador, la CPU hace ese trabajo.</translation>
    </message>
    <message>
        <source>%1 of %2 kernels passed.</source>
        <translation>Kernels que superaron la prueba: %1 de %2.</translation>
    </message>
    <message>
        <source>The self-test could not run.</source>
        <translation>No se pudo ejecutar la autoprueba.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShapeTool</name>
    <message>
        <source>Paint. Alt erases, the wheel sets the size, and Space pans.</source>
        <translation>Pinte. Alt borra, la rueda ajusta el tamaño y Espacio desplaza la vista.</translation>
    </message>
    <message>
        <source>Drag from where it acts fully to where it ends. Shift keeps it level.</source>
        <translation>Arrastre desde donde actúa por completo hasta donde termina. Mayús lo mantiene nivelado.</translation>
    </message>
    <message>
        <source>Drag the middle to move it, an end to turn it, or a line to widen it.</source>
        <translation>Arrastre el centro para moverlo, un extremo para girarlo o una línea para ensancharlo.</translation>
    </message>
    <message>
        <source>Click each corner. Click the first again, or press Enter, to close it.</source>
        <translation>Haga clic en cada vértice. Para cerrarlo, haga clic otra vez en el primero o presione Intro.</translation>
    </message>
    <message>
        <source>Drag a corner, or a side for a new one. Double-click a corner to remove it.</source>
        <translation>Arrastre un vértice, o un lado para crear otro. Haga doble clic en un vértice para quitarlo.</translation>
    </message>
    <message>
        <source>Drag outward from the middle. Shift keeps it round.</source>
        <translation>Arrastre desde el centro hacia fuera. Mayús lo mantiene circular.</translation>
    </message>
    <message>
        <source>Drag inside to move it, a handle to size it, or the outline to turn it.</source>
        <translation>Arrastre el interior para moverlo, un tirador para cambiar su tamaño o el contorno para girarlo.</translation>
    </message>
    <message>
        <source>Click a colour, or drag a box over it. Shift adds another.</source>
        <translation>Haga clic en un color o trace un recuadro sobre él. Mayús añade otro.</translation>
    </message>
    <message>
        <source>Click a tone, or drag a box over the tones to take.</source>
        <translation>Haga clic en un tono o trace un recuadro sobre los tonos que desee abarcar.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Shoot</name>
    <message>
        <source>%1 (embedded JPEG)</source>
        <translation>%1 (JPEG incrustado)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (copia %2)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShootCommands</name>
    <message>
        <source>Marking</source>
        <translation>Marcado</translation>
    </message>
    <message>
        <source>Select the photos that should get this one&apos;s settings: Ctrl+A, or Shift and an arrow.</source>
        <translation>Seleccione las fotos que deben recibir los ajustes de esta: Ctrl+A, o Mayús y una flecha.</translation>
    </message>
    <message>
        <source>Syncing</source>
        <translation>Sincronización</translation>
    </message>
    <message>
        <source>Copied the settings of %1. Ctrl+V pastes them.</source>
        <translation>Se copiaron los ajustes de %1. Ctrl+V los pega.</translation>
    </message>
    <message>
        <source>Sync settings</source>
        <translation>Sincronizar ajustes</translation>
    </message>
    <message>
        <source>Copy settings</source>
        <translation>Copiar ajustes</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Pegado</translation>
    </message>
    <message>
        <source>Adjusting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Taking over settings</source>
        <translation>Importación de ajustes</translation>
    </message>
    <message>
        <source>it has no XMP with settings from another program that are not in its pixels already</source>
        <translation>no tiene ningún XMP con ajustes de otro programa que no estén ya aplicados a sus píxeles</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Making virtual copies</source>
        <translation>Creación de copias virtuales</translation>
    </message>
    <message>
        <source>No photo is rejected, but for any whose virtual copies you have kept.</source>
        <translation>No hay fotos rechazadas, salvo aquellas cuyas copias virtuales ha conservado.</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>Mover a la papelera</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>¿Mover %1 a la papelera?</translation>
    </message>
    <message>
        <source>Move %1 photos to the trash?</source>
        <translation>¿Mover %1 fotos a la papelera?</translation>
    </message>
    <message>
        <source>Edits, virtual copies and a raw&apos;s JPEG go along. Ctrl+Z brings all back.</source>
        <translation>También se mueven las ediciones, las copias virtuales y el JPEG de cada raw. Ctrl+Z lo recupera todo.</translation>
    </message>
    <message>
        <source>The original stays.</source>
        <translation>El original se conserva.</translation>
    </message>
    <message>
        <source>Moving to the trash</source>
        <translation>Envío a la papelera</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShootWork</name>
    <message>
        <source>%1 photos</source>
        <translation>%1 fotos</translation>
    </message>
    <message>
        <source>%1: %2 of %3 photos done.</source>
        <translation>%1: fotos procesadas, %2 de %3.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShortcutSheet</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>On a slider</source>
        <translation>En un deslizador</translation>
    </message>
    <message>
        <source>One step; with Shift, ten</source>
        <translation>Un paso; con Mayús, diez</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>Escribir un valor</translation>
    </message>
    <message>
        <source>On a curve</source>
        <translation>En una curva</translation>
    </message>
    <message>
        <source>Next point</source>
        <translation>Punto siguiente</translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation>Mover el punto</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Añadir un punto</translation>
    </message>
    <message>
        <source>Remove the point</source>
        <translation>Quitar el punto</translation>
    </message>
    <message>
        <source>On the picture</source>
        <translation>En la imagen</translation>
    </message>
    <message>
        <source>Previous or next photo</source>
        <translation>Foto anterior o siguiente</translation>
    </message>
    <message>
        <source>Hold to pan within a tool</source>
        <translation>Mantener para desplazarse en una herramienta</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SideChoice</name>
    <message>
        <source>OpenCL is off after a crash</source>
        <translation>OpenCL está desactivado tras un cierre inesperado</translation>
    </message>
    <message>
        <source>Install your GPU’s OpenCL driver, and start Calotype again.</source>
        <translation>Instale el controlador OpenCL de su GPU y reinicie Calotype.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is no OpenCL device to compare with</source>
        <translation>No hay ningún dispositivo OpenCL con el que comparar</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SoftProofMenu</name>
    <message>
        <source>&amp;Soft proof</source>
        <translation>&amp;Prueba en pantalla</translation>
    </message>
    <message>
        <source>&amp;Gamut warning</source>
        <translation>Aviso de &amp;gama</translation>
    </message>
    <message>
        <source>&amp;Paper white and ink black</source>
        <translation>&amp;Simular papel y tinta</translation>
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
        <translation>Perfil ICC…</translation>
    </message>
    <message>
        <source>&amp;Black point compensation</source>
        <translation>&amp;Compensación de punto negro</translation>
    </message>
    <message>
        <source>Profile to proof</source>
        <translation>Perfil de prueba</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm);;All files (*)</source>
        <translation>Perfiles ICC (*.icc *.icm);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>There is no soft proof. %1</source>
        <translation>No hay prueba en pantalla. %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::StatusBar</name>
    <message>
        <source>The time to compute the draft that follows the hand, and then the exact picture. T shows where it goes.</source>
        <translation>El tiempo de cálculo del borrador, que sigue a la mano, y luego el de la imagen exacta. T muestra en qué se emplea.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Choose the device that computes the picture</source>
        <translation>Elegir el dispositivo que calcula la imagen</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>Draft %1</source>
        <translation>Borrador %1</translation>
    </message>
    <message>
        <source>Exact %1</source>
        <translation>Exacto %1</translation>
    </message>
    <message>
        <source>Refining…</source>
        <translation>Refinando…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SweepJob</name>
    <message>
        <source>There is not enough memory for this sweep.</source>
        <translation>No hay memoria suficiente para este barrido.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SweepView</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>Salida de %1</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Listas: %1 de %2</translation>
    </message>
    <message>
        <source>Scored on %1</source>
        <translation>Puntuado sobre %1</translation>
    </message>
    <message>
        <source>Click a cell to use it</source>
        <translation>Haga clic en una celda para usarla</translation>
    </message>
    <message>
        <source>Z switches between fit and 100%</source>
        <translation>Z alterna entre encajar y 100%</translation>
    </message>
    <message>
        <source>&amp;Sweep the slider</source>
        <translation>&amp;Barrido del deslizador</translation>
    </message>
    <message>
        <source>&amp;View the module&apos;s output alone</source>
        <translation>Ver &amp;solo la salida del módulo</translation>
    </message>
</context>
<context>
    <name>calotype::gui::TabbedControls</name>
    <message>
        <source>Chooses the sliders to show. Those of all tabs act on the picture.</source>
        <translation>Elige los reguladores que se muestran. Los de todas las pestañas actúan sobre la imagen.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::TaskProgress</name>
    <message>
        <source>%1 more failed too.</source>
        <translation>Otros fallos: %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
</context>
<context>
    <name>calotype::gui::TimingPanel</name>
    <message>
        <source>Timing</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>&amp;Tiempos</translation>
    </message>
    <message>
        <source>E&amp;xport trace…</source>
        <translation>E&amp;xportar traza…</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>What the recent frames cost</source>
        <translation>Lo que tardaron los fotogramas recientes</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>The profile of each module on each device</source>
        <translation>El análisis de cada módulo en cada dispositivo</translation>
    </message>
    <message>
        <source>Time each module alone on every device  (Shift+T)</source>
        <translation>Medir cada módulo por separado en todos los dispositivos  (Mayús+T)</translation>
    </message>
    <message>
        <source>Export trace…</source>
        <translation>Exportar traza…</translation>
    </message>
    <message>
        <source>Write the profile&apos;s timeline as Chrome trace JSON, for Perfetto</source>
        <translation>Guardar la cronología del análisis como JSON de traza de Chrome, para Perfetto</translation>
    </message>
    <message>
        <source>Hide the timing panel  (T)</source>
        <translation>Ocultar el panel de tiempos  (T)</translation>
    </message>
    <message>
        <source>Stop &amp;profiling</source>
        <translation>&amp;Detener el análisis</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <comment>verb: measure the times</comment>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Profile</source>
        <comment>verb: measure the times</comment>
        <translation>Analizar</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ToolPage</name>
    <message>
        <source>Back to the other tools  (Esc)</source>
        <translation>Volver a las demás herramientas  (Esc)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ViewBar</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Drag the frame to crop, or outside it to rotate.</source>
        <translation>Arrastre el marco para recortar, o fuera de él para rotar.</translation>
    </message>
    <message>
        <source>Draw along something that should be level or upright.</source>
        <translation>Trace una línea sobre algo que deba ser horizontal o vertical.</translation>
    </message>
    <message>
        <source>Draw along up to four things that should be upright or level. Double-click a guide to remove it.</source>
        <translation>Trace hasta cuatro líneas sobre elementos que deban ser verticales u horizontales. Haga doble clic en una guía para quitarla.</translation>
    </message>
    <message>
        <source>Set from the whole picture. Drag a box to use a part.</source>
        <translation>Ajustado según toda la imagen. Trace un recuadro para usar una parte.</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Viewer</name>
    <message>
        <source>Show the result  (Esc)</source>
        <translation>Mostrar el resultado  (Esc)</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Stop viewing one module&apos;s output alone</source>
        <translation>Dejar de ver solo la salida de un módulo</translation>
    </message>
    <message>
        <source>Soft proof: %1</source>
        <translation>Prueba en pantalla: %1</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>Salida de %1</translation>
    </message>
    <message>
        <source>Output of %1, which is off</source>
        <translation>Salida de %1 (módulo desactivado)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Welcome</name>
    <message>
        <source>Drop a photo or a folder here.</source>
        <translation>Suelte aquí una foto o una carpeta.</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Abrir una carpeta…</translation>
    </message>
    <message>
        <source>Open a photo…</source>
        <translation>Abrir una foto…</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Probar con la muestra</translation>
    </message>
    <message>
        <source>%1 finds any command, and %2 shows the keys.</source>
        <translation>%1 busca cualquier comando y %2 muestra los atajos.</translation>
    </message>
    <message>
        <source>Open %1 again</source>
        <translation>Volver a abrir %1</translation>
    </message>
</context>
</TS>
