<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open the &amp;sample</source>
        <translation>打开示例照片(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Au&amp;to exposure, tone and white balance</source>
        <translation>自动曝光、影调和白平衡(&amp;T)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Reset &amp;all</source>
        <translation>全部重置(&amp;A)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>Find a &amp;tool</source>
        <translation>查找工具(&amp;T)</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>下一个控件</translation>
    </message>
    <message>
        <source>Previous control</source>
        <translation>上一个控件</translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation>裁剪(&amp;C)</translation>
    </message>
    <message>
        <source>Pick &amp;white</source>
        <translation>白平衡吸管(&amp;W)</translation>
    </message>
    <message>
        <source>Lying or standing</source>
        <translation>切换横竖</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Heal and clone</source>
        <translation>修复和仿制(&amp;H)</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>&amp;Masks</source>
        <translation>蒙版(&amp;M)</translation>
    </message>
    <message>
        <source>New &amp;brush mask</source>
        <translation>新建画笔蒙版(&amp;B)</translation>
    </message>
    <message>
        <source>New &amp;linear gradient</source>
        <translation>新建线性渐变(&amp;L)</translation>
    </message>
    <message>
        <source>New radial &amp;gradient</source>
        <translation>新建径向渐变(&amp;G)</translation>
    </message>
    <message>
        <source>Mask &amp;overlay</source>
        <translation>蒙版叠加(&amp;O)</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>增大画笔</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>缩小画笔</translation>
    </message>
    <message>
        <source>Softer brush</source>
        <translation>画笔更柔</translation>
    </message>
    <message>
        <source>Harder brush</source>
        <translation>画笔更硬</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Fit or 100%</source>
        <translation>适合或 100%</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适合(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;100%</source>
        <translation>100%(&amp;1)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>修改前(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Side by side</source>
        <translation>并排对比(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Clipping warning</source>
        <translation>剪切警告(&amp;C)</translation>
    </message>
    <message>
        <source>Focus pea&amp;king</source>
        <translation>峰值对焦(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Hide panels</source>
        <translation>隐藏面板(&amp;H)</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>Run se&amp;lf-test</source>
        <translation>运行自检(&amp;L)</translation>
    </message>
    <message>
        <source>OpenCL &amp;failures…</source>
        <translation>OpenCL 故障(&amp;F)…</translation>
    </message>
    <message>
        <source>Try OpenCL &amp;again</source>
        <translation>重试 OpenCL(&amp;A)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Next of all controls</source>
        <translation>所有控件中的下一个</translation>
    </message>
    <message>
        <source>Previous of all controls</source>
        <translation>所有控件中的上一个</translation>
    </message>
    <message>
        <source>Copy &amp;system report</source>
        <translation>复制系统报告(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Calotype</source>
        <translation>关于 Calotype(&amp;A)</translation>
    </message>
    <message>
        <source>Opens a photo with its folder. The original is never changed.</source>
        <translation>打开照片及其所在文件夹。原片绝不会被改动。</translation>
    </message>
    <message>
        <source>Shows a folder&apos;s photos as a grid. There is no import.</source>
        <translation>以网格显示文件夹中的照片，无需导入。</translation>
    </message>
    <message>
        <source>Opens a photo to try the tools on.</source>
        <translation>打开一张照片来试用各项工具。</translation>
    </message>
    <message>
        <source>Takes back the last step. The history keeps it.</source>
        <translation>撤销上一步。该步骤仍保留在历史记录中。</translation>
    </message>
    <message>
        <source>Brings back the step that was undone.</source>
        <translation>恢复已撤销的步骤。</translation>
    </message>
    <message>
        <source>Sets them from the picture, as one step.</source>
        <translation>根据画面自动设置，记为一个步骤。</translation>
    </message>
    <message>
        <source>Returns the photo to how it first opened. That can be undone.</source>
        <translation>将照片恢复到首次打开时的状态。此操作可撤销。</translation>
    </message>
    <message>
        <source>The device, its memory and the language.</source>
        <translation>设备、设备内存和语言。</translation>
    </message>
    <message>
        <source>Cuts away the edges, and rotates or straightens the picture.</source>
        <translation>裁去边缘，旋转或拉直画面。</translation>
    </message>
    <message>
        <source>Removes a colour cast: click something that should be grey.</source>
        <translation>消除偏色：单击本应是灰色的物体。</translation>
    </message>
    <message>
        <source>Swaps the width and the height of the crop.</source>
        <translation>互换裁剪框的宽和高。</translation>
    </message>
    <message>
        <source>Keeps the changes, and puts the tool away.</source>
        <translation>保留更改并收起工具。</translation>
    </message>
    <message>
        <source>Covers dust and blemishes with another part of the picture.</source>
        <translation>用画面的其他部分遮盖灰尘和瑕疵。</translation>
    </message>
    <message>
        <source>Changes only a part of the picture.</source>
        <translation>只调整画面的局部。</translation>
    </message>
    <message>
        <source>Tints the part that the mask covers. It is not exported.</source>
        <translation>为蒙版覆盖的区域着色。不会导出。</translation>
    </message>
    <message>
        <source>Shows the photo as it first opened, with your crop.</source>
        <translation>显示照片首次打开时的样子，但保留裁剪。</translation>
    </message>
    <message>
        <source>Shows the photo before and after your edit.</source>
        <translation>显示照片修改前后的效果。</translation>
    </message>
    <message>
        <source>Paints clipped highlights red and clipped shadows blue. It is not exported.</source>
        <translation>将剪切的高光标为红色，剪切的阴影标为蓝色。不会导出。</translation>
    </message>
    <message>
        <source>Paints sharp edges green. It is not exported.</source>
        <translation>将锐利的边缘标为绿色。不会导出。</translation>
    </message>
    <message>
        <source>Check each OpenCL kernel against the CPU</source>
        <translation>对照 CPU 检查每个 OpenCL 内核</translation>
    </message>
    <message>
        <source>All that has gone wrong with OpenCL since Calotype started</source>
        <translation>Calotype 启动以来的所有 OpenCL 故障</translation>
    </message>
    <message>
        <source>Start the OpenCL device afresh</source>
        <translation>重新启动 OpenCL 设备</translation>
    </message>
    <message>
        <source>Copies versions, devices and their failures, for a bug report.</source>
        <translation>复制版本、设备及故障信息，用于报告错误。</translation>
    </message>
    <message>
        <source>Saves the edited picture as a new file, such as a JPEG.</source>
        <translation>将编辑后的图像保存为新文件，如 JPEG。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Apply a preset</source>
        <translation>应用预设</translation>
    </message>
</context>
<context>
    <name>CompareActions</name>
    <message>
        <source>&amp;Compare devices</source>
        <translation>比较设备(&amp;C)</translation>
    </message>
    <message>
        <source>Compare &amp;history steps</source>
        <translation>比较历史步骤(&amp;H)</translation>
    </message>
    <message>
        <source>Compare &amp;view</source>
        <translation>比较视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>拆分(&amp;S)</translation>
    </message>
    <message>
        <source>Side &amp;by side</source>
        <translation>并排(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Flicker</source>
        <translation>闪烁(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Difference</source>
        <translation>差值(&amp;D)</translation>
    </message>
    <message>
        <source>Show the &amp;other side</source>
        <translation>显示另一侧(&amp;O)</translation>
    </message>
    <message>
        <source>Swap &amp;A and B</source>
        <translation>互换 A 和 B(&amp;A)</translation>
    </message>
    <message>
        <source>Jump to the &amp;worst pixel</source>
        <translation>跳到误差最大的像素(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;More gain</source>
        <translation>提高增益(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Less gain</source>
        <translation>降低增益(&amp;L)</translation>
    </message>
    <message>
        <source>Fit the &amp;gain to the largest error</source>
        <translation>按最大误差设置增益(&amp;G)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Open a folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open a photo</source>
        <translation>打开照片</translation>
    </message>
    <message>
        <source>Photos (%1);;All files (*)</source>
        <translation>照片 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>About Calotype</source>
        <translation>关于 Calotype</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Calotype %1&lt;/h3&gt;&lt;p&gt;A fast photo editor. It is free software, under the GNU General Public License, version 3 or later.&lt;/p&gt;&lt;p&gt;The sample photo is by Clemens Engelhardt (CC0).&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Calotype %1&lt;/h3&gt;&lt;p&gt;快速的照片编辑器。本软件是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布。&lt;/p&gt;&lt;p&gt;示例照片由 Clemens Engelhardt 拍摄（CC0）。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Edits are not saved</source>
        <translation>编辑未保存</translation>
    </message>
    <message>
        <source>Some edits could not be saved anywhere. Calotype keeps trying while it is open. Close it, and lose them?</source>
        <translation>部分编辑无法保存到任何位置。Calotype 在运行期间会不断重试。要关闭并放弃这些编辑吗？</translation>
    </message>
    <message>
        <source>Work is under way</source>
        <translation>任务正在进行</translation>
    </message>
    <message>
        <source>Some photos are still being exported or changed.</source>
        <translation>部分照片仍在导出或修改。</translation>
    </message>
    <message>
        <source>&amp;Quit, and leave the rest</source>
        <translation>放弃剩余任务并退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Keep &amp;working</source>
        <translation>继续处理(&amp;W)</translation>
    </message>
    <message>
        <source>This translation was made by a machine, and no native speaker has checked it.</source>
        <translation>本翻译由机器生成，未经母语人士校对。</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Keep within edges</source>
        <translation>自动蒙版</translation>
    </message>
    <message>
        <source>Paints only what is like the colours under the brush&apos;s middle.</source>
        <translation>只涂抹与画笔中心颜色相近的区域。</translation>
    </message>
    <message>
        <source>Show dust</source>
        <translation>显现灰尘</translation>
    </message>
    <message>
        <source>Hides the picture, and makes small, faint shadows stand out.</source>
        <translation>隐去画面，突出细小、浅淡的暗斑。</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Raise it until faint dust shows, but not the noise.</source>
        <translation>调高至浅淡的灰尘可见、噪点尚未显现为止。</translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>gaussian_blur.sigma</extracomment>
        <translation>大小</translation>
    </message>
    <message>
        <source>Against the photo&apos;s longer side. The wheel changes it too, and so do [ and ].</source>
        <translation>相对于照片的长边。也可用滚轮或 [ 和 ] 调整。</translation>
    </message>
    <message>
        <source>Sensor levels</source>
        <extracomment>raw_levels</extracomment>
        <translation>传感器电平</translation>
    </message>
    <message>
        <source>Corrects the black and white levels that the camera recorded.</source>
        <extracomment>raw_levels</extracomment>
        <translation>校正相机记录的黑电平和白电平。</translation>
    </message>
    <message>
        <source>Black offset</source>
        <extracomment>raw_levels.black_offset</extracomment>
        <translation>黑电平偏移</translation>
    </message>
    <message>
        <source>Raise it if the deepest shadows are magenta, lower it if they are green.</source>
        <extracomment>raw_levels.black_offset</extracomment>
        <translation>最深的阴影偏洋红时调高，偏绿时调低。</translation>
    </message>
    <message>
        <source>White level</source>
        <extracomment>raw_levels.white_percent</extracomment>
        <translation>白电平</translation>
    </message>
    <message>
        <source>Lower it if blown highlights are pink.</source>
        <extracomment>raw_levels.white_percent</extracomment>
        <translation>过曝的高光偏粉时调低。</translation>
    </message>
    <message>
        <source>Hot pixels</source>
        <extracomment>hot_pixels</extracomment>
        <translation>热像素</translation>
    </message>
    <message>
        <source>Removes the coloured dots that stuck or dead photosites leave, most of all in long exposures.</source>
        <extracomment>hot_pixels</extracomment>
        <translation>去除常亮或失效的感光点留下的彩色斑点，这在长曝光中最常见。</translation>
    </message>
    <message>
        <source>dead pixels, stuck pixels, bad pixels</source>
        <extracomment>hot_pixels</extracomment>
        <translation>坏点, 死点, 亮点, 热噪点</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>hot_pixels.strength</extracomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>Raise it to catch fainter dots. Lower it if the sharpest stars or glints fade.</source>
        <extracomment>hot_pixels.strength</extracomment>
        <translation>调高可去除更浅的斑点。最锐利的星点或反光变淡时请调低。</translation>
    </message>
    <message>
        <source>Highlight recovery</source>
        <extracomment>highlights</extracomment>
        <translation>高光恢复</translation>
    </message>
    <message>
        <source>Decides what becomes of highlights that were too bright for the sensor.</source>
        <extracomment>highlights</extracomment>
        <translation>决定如何处理超出传感器范围的高光。</translation>
    </message>
    <message>
        <source>Method</source>
        <extracomment>highlights.method</extracomment>
        <translation>方法</translation>
    </message>
    <message>
        <source>Clip cuts all colours where the first one ends. Rebuild keeps the detail that the others still have.</source>
        <extracomment>highlights.method</extracomment>
        <translation>“剪切”在首个颜色饱和处截断所有颜色。“重建”保留其他颜色中尚存的细节。</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>highlights.method</extracomment>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <extracomment>highlights.method</extracomment>
        <translation>重建</translation>
    </message>
    <message>
        <source>Demosaic</source>
        <extracomment>demosaic</extracomment>
        <translation>去马赛克</translation>
    </message>
    <message>
        <source>Fills in the two colours that each photosite did not see.</source>
        <extracomment>demosaic</extracomment>
        <translation>补全每个感光点未记录的两种颜色。</translation>
    </message>
    <message>
        <source>Automatic is Directional, which follows edges and fine lines. Best is Refined, which is slower and a little cleaner between strong colours. Bilinear is soft, and fringes at edges.</source>
        <extracomment>demosaic.method</extracomment>
        <translation>“自动”即“定向”，沿边缘和细线插值。“最佳”即“精细”，较慢，但浓烈色彩的交界处略干净。“双线性”偏柔，边缘会有色边。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>demosaic.method</extracomment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>demosaic.method</extracomment>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Directional</source>
        <extracomment>demosaic.method</extracomment>
        <translation>定向</translation>
    </message>
    <message>
        <source>Refined</source>
        <extracomment>demosaic.method</extracomment>
        <translation>精细</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <extracomment>demosaic.method</extracomment>
        <translation>双线性</translation>
    </message>
    <message>
        <source>Noise reduction</source>
        <extracomment>denoise</extracomment>
        <translation>降噪</translation>
    </message>
    <message>
        <source>Removes grain and blotches of colour, as far as the photo&apos;s measured noise calls for.</source>
        <extracomment>denoise</extracomment>
        <translation>根据照片实测的噪点去除颗粒和色斑。</translation>
    </message>
    <message>
        <source>NR, denoise, profiled denoise, colour noise, high ISO</source>
        <extracomment>denoise</extracomment>
        <translation>NR, 去噪, 减少杂色, 噪点消除, 配置文件降噪, 彩噪, 高感, 高 ISO</translation>
    </message>
    <message>
        <source>Luminance</source>
        <extracomment>denoise.luminance</extracomment>
        <translation>明亮度</translation>
    </message>
    <message>
        <source>Smooths grain. At 50 it matches the measured noise; above, faint texture goes too.</source>
        <extracomment>denoise.luminance</extracomment>
        <translation>平滑颗粒。50 与实测噪点相当；再高则细微纹理也会消失。</translation>
    </message>
    <message>
        <source>Detail</source>
        <extracomment>denoise.detail</extracomment>
        <translation>细节</translation>
    </message>
    <message>
        <source>Keeps faint texture, and with it an even grain: at 100, half of both.</source>
        <extracomment>denoise.detail</extracomment>
        <translation>保留细微纹理，同时留下均匀的颗粒：100 时两者各保留一半。</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>denoise.color</extracomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Removes specks and blotches of colour. Above 50, small faint colours fade too.</source>
        <extracomment>denoise.color</extracomment>
        <translation>去除彩色噪点和色斑。高于 50 时，细小浅淡的颜色也会变淡。</translation>
    </message>
    <message>
        <source>Noise in highlights</source>
        <extracomment>denoise.shot_noise</extracomment>
        <translation>高光噪点</translation>
    </message>
    <message>
        <source>The noise at white, as measured in the photo. Raise it to smooth bright parts more.</source>
        <extracomment>denoise.shot_noise</extracomment>
        <translation>照片中实测的白色处噪点。调高可让亮部更平滑。</translation>
    </message>
    <message>
        <source>Noise in shadows</source>
        <extracomment>denoise.read_noise</extracomment>
        <translation>阴影噪点</translation>
    </message>
    <message>
        <source>The noise at black, as measured in the photo. Raise it to smooth shadows more.</source>
        <extracomment>denoise.read_noise</extracomment>
        <translation>照片中实测的黑色处噪点。调高可让阴影更平滑。</translation>
    </message>
    <message>
        <source>Noise in colour</source>
        <extracomment>denoise.color_noise</extracomment>
        <translation>颜色噪点</translation>
    </message>
    <message>
        <source>How noisy colour is beside brightness, as measured in the photo. A raw has 1.</source>
        <extracomment>denoise.color_noise</extracomment>
        <translation>照片中实测的颜色噪点与亮度噪点之比。RAW 为 1。</translation>
    </message>
    <message>
        <source>Defringe</source>
        <extracomment>defringe</extracomment>
        <translation>去边</translation>
    </message>
    <message>
        <source>Removes the purple and green rims that a lens draws along bright edges.</source>
        <extracomment>defringe</extracomment>
        <translation>去除镜头在明亮边缘产生的紫边和绿边。</translation>
    </message>
    <message>
        <source>purple fringing, axial chromatic aberration, LoCA</source>
        <extracomment>defringe</extracomment>
        <translation>紫边, 去紫边, 轴向色差, 纵向色差, LoCA</translation>
    </message>
    <message>
        <source>Purple amount</source>
        <extracomment>defringe.purple</extracomment>
        <translation>紫色数量</translation>
    </message>
    <message>
        <source>How much of their colour purple fringes lose.</source>
        <extracomment>defringe.purple</extracomment>
        <translation>紫边褪色的程度。</translation>
    </message>
    <message>
        <source>Purple hue</source>
        <extracomment>defringe.purple_hue</extracomment>
        <translation>紫色色相</translation>
    </message>
    <message>
        <source>The colour of those fringes, from blue to crimson.</source>
        <extracomment>defringe.purple_hue</extracomment>
        <translation>色边的颜色，从蓝色到深红色。</translation>
    </message>
    <message>
        <source>Green amount</source>
        <extracomment>defringe.green</extracomment>
        <translation>绿色数量</translation>
    </message>
    <message>
        <source>How much of their colour green fringes lose. Lower it if thin leaves turn grey.</source>
        <extracomment>defringe.green</extracomment>
        <translation>绿边褪色的程度。细叶变灰时请调低。</translation>
    </message>
    <message>
        <source>Green hue</source>
        <extracomment>defringe.green_hue</extracomment>
        <translation>绿色色相</translation>
    </message>
    <message>
        <source>The colour of those fringes, from yellow to cyan.</source>
        <extracomment>defringe.green_hue</extracomment>
        <translation>色边的颜色，从黄色到青色。</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>defringe.width</extracomment>
        <translation>宽度</translation>
    </message>
    <message>
        <source>How far fringes reach from an edge. Things over twice as wide keep their colour.</source>
        <extracomment>defringe.width</extracomment>
        <translation>色边从边缘延伸的距离。宽度超过其两倍的物体不会褪色。</translation>
    </message>
    <message>
        <source>px</source>
        <extracomment>defringe.width</extracomment>
        <translation>px</translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>defringe.threshold</extracomment>
        <translation>阈值</translation>
    </message>
    <message>
        <source>How strong an edge must be. Raise it if small coloured things fade.</source>
        <extracomment>defringe.threshold</extracomment>
        <translation>边缘须达到的强度。细小的彩色物体褪色时请调高。</translation>
    </message>
    <message>
        <source>Sharpening</source>
        <extracomment>sharpen</extracomment>
        <translation>锐化</translation>
    </message>
    <message>
        <source>Restores what the lens and the sensor blurred, and makes edges crisper. Judge it at 100%.</source>
        <extracomment>sharpen</extracomment>
        <translation>还原被镜头和传感器模糊的细节，使边缘更锐利。请在 100% 下查看。</translation>
    </message>
    <message>
        <source>sharpen, unsharp mask, USM, deconvolution, deblur</source>
        <extracomment>sharpen</extracomment>
        <translation>锐度, USM 锐化, 钝化蒙版, USM, 反卷积, 去模糊</translation>
    </message>
    <message>
        <source>Amount</source>
        <extracomment>sharpen.amount</extracomment>
        <translation>数量</translation>
    </message>
    <message>
        <source>Raises the contrast of edges.</source>
        <extracomment>sharpen.amount</extracomment>
        <translation>提高边缘的对比度。</translation>
    </message>
    <message>
        <source>Radius</source>
        <extracomment>sharpen.radius</extracomment>
        <translation>半径</translation>
    </message>
    <message>
        <source>The width of the edges that Amount works on: small for foliage, larger for faces.</source>
        <extracomment>sharpen.radius</extracomment>
        <translation>“数量”所作用的边缘宽度：枝叶宜小，人脸宜大。</translation>
    </message>
    <message>
        <source>Low values steepen edges with no halo. High values bring out fine texture too.</source>
        <extracomment>sharpen.detail</extracomment>
        <translation>低值使边缘更锐利而无光晕。高值还会突出细腻的纹理。</translation>
    </message>
    <message>
        <source>Masking</source>
        <extracomment>sharpen.masking</extracomment>
        <translation>蒙版</translation>
    </message>
    <message>
        <source>Keeps Amount to ever stronger edges, and away from skin and sky.</source>
        <extracomment>sharpen.masking</extracomment>
        <translation>越高，“数量”越只作用于强边缘，避开皮肤和天空。</translation>
    </message>
    <message>
        <source>Capture sharpening</source>
        <extracomment>sharpen.capture</extracomment>
        <translation>输入锐化</translation>
    </message>
    <message>
        <source>How much of the blur of the lens and the sensor is undone.</source>
        <extracomment>sharpen.capture</extracomment>
        <translation>镜头和传感器造成的模糊被还原的程度。</translation>
    </message>
    <message>
        <source>Capture radius</source>
        <extracomment>sharpen.capture_radius</extracomment>
        <translation>输入锐化半径</translation>
    </message>
    <message>
        <source>The width of that blur. Raise it for a soft lens or a small aperture.</source>
        <extracomment>sharpen.capture_radius</extracomment>
        <translation>该模糊的宽度。镜头偏软或光圈较小时请调高。</translation>
    </message>
    <message>
        <source>Noise floor</source>
        <extracomment>sharpen.noise_floor</extracomment>
        <translation>本底噪点</translation>
    </message>
    <message>
        <source>Texture as faint as this is not sharpened. It starts at the photo&apos;s measured noise.</source>
        <extracomment>sharpen.noise_floor</extracomment>
        <translation>弱到此程度的纹理不会被锐化。初始值为照片的实测噪点。</translation>
    </message>
    <message>
        <source>Retouching</source>
        <extracomment>retouch</extracomment>
        <translation>修饰</translation>
    </message>
    <message>
        <source>Covers dust, blemishes and small things with another part of the picture.</source>
        <extracomment>retouch</extracomment>
        <translation>用画面的其他部分遮盖灰尘、瑕疵和小物体。</translation>
    </message>
    <message>
        <source>heal, clone, spot removal, dust, stamp, remove</source>
        <extracomment>retouch</extracomment>
        <translation>修复, 仿制, 克隆, 污点去除, 灰尘, 图章, 移除</translation>
    </message>
    <message>
        <source>Spots</source>
        <extracomment>retouch.spots</extracomment>
        <translation>修复点</translation>
    </message>
    <message>
        <source>The places to cover, and where to copy from.</source>
        <extracomment>retouch.spots</extracomment>
        <translation>要遮盖的位置及其取样来源。</translation>
    </message>
    <message>
        <source>Lens correction</source>
        <extracomment>lens</extracomment>
        <translation>镜头校正</translation>
    </message>
    <message>
        <source>Undoes what the lens did: bent lines, coloured fringes toward the edges, and dark corners.</source>
        <extracomment>lens</extracomment>
        <translation>校正镜头造成的线条弯曲、边缘色边和四角发暗。</translation>
    </message>
    <message>
        <source>lensfun, lens profile, barrel, pincushion, chromatic aberration, CA, TCA, falloff</source>
        <extracomment>lens</extracomment>
        <translation>lensfun, 镜头配置文件, 桶形畸变, 枕形畸变, 扭曲度, 色差, CA, TCA, 边角失光</translation>
    </message>
    <message>
        <source>Lens</source>
        <extracomment>lens.profile</extracomment>
        <translation>镜头</translation>
    </message>
    <message>
        <source>The lens whose measurements are used. They are kept with the edit.</source>
        <extracomment>lens.profile</extracomment>
        <translation>使用哪支镜头的测量数据。数据随编辑一起保存。</translation>
    </message>
    <message>
        <source>Profile distortion</source>
        <extracomment>lens.profile_distortion</extracomment>
        <translation>配置文件畸变</translation>
    </message>
    <message>
        <source>How much of the lens&apos;s measured distortion is undone.</source>
        <extracomment>lens.profile_distortion</extracomment>
        <translation>镜头实测畸变的校正程度。</translation>
    </message>
    <message>
        <source>Profile vignetting</source>
        <extracomment>lens.profile_vignetting</extracomment>
        <translation>配置文件暗角</translation>
    </message>
    <message>
        <source>How much of the lens&apos;s measured loss of light is made up for.</source>
        <extracomment>lens.profile_vignetting</extracomment>
        <translation>镜头实测失光的补偿程度。</translation>
    </message>
    <message>
        <source>Profile chromatic aberration</source>
        <extracomment>lens.profile_aberration</extracomment>
        <translation>配置文件色差</translation>
    </message>
    <message>
        <source>Closes the coloured fringes that were measured for the lens.</source>
        <extracomment>lens.profile_aberration</extracomment>
        <translation>消除该镜头实测的色边。</translation>
    </message>
    <message>
        <source>Distortion</source>
        <extracomment>lens.distortion</extracomment>
        <translation>畸变</translation>
    </message>
    <message>
        <source>Above 0 straightens lines that bulge outward, and below 0 lines that bend inward.</source>
        <extracomment>lens.distortion</extracomment>
        <translation>大于 0 拉直向外凸的线条，小于 0 拉直向内凹的线条。</translation>
    </message>
    <message>
        <source>Red and cyan fringes</source>
        <extracomment>lens.red_cyan</extracomment>
        <translation>红/青色边</translation>
    </message>
    <message>
        <source>Above 0 draws red toward the middle of the picture.</source>
        <extracomment>lens.red_cyan</extracomment>
        <translation>大于 0 将红色向画面中心收缩。</translation>
    </message>
    <message>
        <source>Blue and yellow fringes</source>
        <extracomment>lens.blue_yellow</extracomment>
        <translation>蓝/黄色边</translation>
    </message>
    <message>
        <source>Above 0 draws blue toward the middle of the picture.</source>
        <extracomment>lens.blue_yellow</extracomment>
        <translation>大于 0 将蓝色向画面中心收缩。</translation>
    </message>
    <message>
        <source>Lens vignetting</source>
        <extracomment>lens.vignetting</extracomment>
        <translation>镜头暗角</translation>
    </message>
    <message>
        <source>Brightens the corners of the uncropped picture, by up to two stops.</source>
        <extracomment>lens.vignetting</extracomment>
        <translation>提亮未裁剪画面的四角，最多两档。</translation>
    </message>
    <message>
        <source>Vignetting</source>
        <extracomment>lens.vignetting</extracomment>
        <translation>暗角</translation>
    </message>
    <message>
        <source>Lens vignetting midpoint</source>
        <extracomment>lens.midpoint</extracomment>
        <translation>镜头暗角中点</translation>
    </message>
    <message>
        <source>Higher keeps that brightening nearer to the corners.</source>
        <extracomment>lens.midpoint</extracomment>
        <translation>值越高，提亮范围越靠近四角。</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <extracomment>lens.midpoint</extracomment>
        <translation>中点</translation>
    </message>
    <message>
        <source>Perspective</source>
        <extracomment>perspective</extracomment>
        <translation>透视</translation>
    </message>
    <message>
        <source>Makes leaning buildings stand and slanting fronts face you. The picture always fills its frame.</source>
        <extracomment>perspective</extracomment>
        <translation>扶正倾斜的建筑，摆正斜向的立面。图像始终填满画框。</translation>
    </message>
    <message>
        <source>transform, upright, guided upright, keystone, converging verticals, tilt, shift</source>
        <extracomment>perspective</extracomment>
        <translation>变换, Upright, 引导式, 梯形校正, 垂直校正, 倾斜, 移轴</translation>
    </message>
    <message>
        <source>Guides</source>
        <extracomment>perspective.guides</extracomment>
        <translation>参考线</translation>
    </message>
    <message>
        <source>Two to four lines along things that should be upright or level.</source>
        <extracomment>perspective.guides</extracomment>
        <translation>沿本应垂直或水平的物体画出的二至四条线。</translation>
    </message>
    <message>
        <source>Vertical perspective</source>
        <extracomment>perspective.vertical</extracomment>
        <translation>垂直透视</translation>
    </message>
    <message>
        <source>Below 0 widens the top, for a camera that pointed up.</source>
        <extracomment>perspective.vertical</extracomment>
        <translation>小于 0 加宽顶部，适用于仰拍。</translation>
    </message>
    <message>
        <source>Vertical</source>
        <extracomment>perspective.vertical</extracomment>
        <translation>垂直</translation>
    </message>
    <message>
        <source>Horizontal perspective</source>
        <extracomment>perspective.horizontal</extracomment>
        <translation>水平透视</translation>
    </message>
    <message>
        <source>Below 0 enlarges the left side, and above 0 the right.</source>
        <extracomment>perspective.horizontal</extracomment>
        <translation>小于 0 放大左侧，大于 0 放大右侧。</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <extracomment>perspective.horizontal</extracomment>
        <translation>水平</translation>
    </message>
    <message>
        <source>Rotate</source>
        <extracomment>perspective.rotate</extracomment>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns the corrected picture clockwise.</source>
        <extracomment>perspective.rotate</extracomment>
        <translation>顺时针旋转校正后的画面。</translation>
    </message>
    <message>
        <source>Aspect</source>
        <extracomment>perspective.aspect</extracomment>
        <translation>长宽比</translation>
    </message>
    <message>
        <source>Above 0 makes things taller, and below 0 wider.</source>
        <extracomment>perspective.aspect</extracomment>
        <translation>大于 0 使物体变高，小于 0 使其变宽。</translation>
    </message>
    <message>
        <source>Scale</source>
        <extracomment>perspective.scale</extracomment>
        <translation>比例</translation>
    </message>
    <message>
        <source>Enlarges the picture beyond what fills the frame.</source>
        <extracomment>perspective.scale</extracomment>
        <translation>在填满画框的基础上继续放大画面。</translation>
    </message>
    <message>
        <source>X offset</source>
        <extracomment>perspective.offset_x</extracomment>
        <translation>X 轴偏移</translation>
    </message>
    <message>
        <source>Moves the picture to the right, and enlarges it if an edge would show.</source>
        <extracomment>perspective.offset_x</extracomment>
        <translation>向右移动画面；若会露出边缘则将其放大。</translation>
    </message>
    <message>
        <source>Y offset</source>
        <extracomment>perspective.offset_y</extracomment>
        <translation>Y 轴偏移</translation>
    </message>
    <message>
        <source>Moves the picture down, and enlarges it if an edge would show.</source>
        <extracomment>perspective.offset_y</extracomment>
        <translation>向下移动画面；若会露出边缘则将其放大。</translation>
    </message>
    <message>
        <source>Focal length</source>
        <extracomment>perspective.focal_length</extracomment>
        <translation>焦距</translation>
    </message>
    <message>
        <source>The photo&apos;s, as for 35 mm film. With the right one, things keep their proportions.</source>
        <extracomment>perspective.focal_length</extracomment>
        <translation>照片的 35 mm 等效焦距。数值正确时，物体比例不会失真。</translation>
    </message>
    <message>
        <source>mm</source>
        <extracomment>perspective.focal_length</extracomment>
        <translation>mm</translation>
    </message>
    <message>
        <source>Crop and straighten</source>
        <extracomment>crop</extracomment>
        <translation>裁剪并拉直</translation>
    </message>
    <message>
        <source>Turns, flips, straightens and crops. The crop never leaves the picture.</source>
        <extracomment>crop</extracomment>
        <translation>旋转、翻转、拉直和裁剪。裁剪框不会超出画面。</translation>
    </message>
    <message>
        <source>Crop</source>
        <extracomment>crop.box</extracomment>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>The part of the picture to keep.</source>
        <extracomment>crop.box</extracomment>
        <translation>要保留的画面部分。</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <extracomment>crop.aspect</extracomment>
        <translation>长宽比</translation>
    </message>
    <message>
        <source>The crop&apos;s shape, lying or standing.</source>
        <extracomment>crop.aspect</extracomment>
        <translation>裁剪框的形状，横竖均可。</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>crop.aspect</extracomment>
        <translation>自由</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>crop.aspect</extracomment>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Original</source>
        <extracomment>crop.aspect</extracomment>
        <translation>原始</translation>
    </message>
    <message>
        <source>Angle</source>
        <extracomment>crop.angle</extracomment>
        <translation>角度</translation>
    </message>
    <message>
        <source>Turns the picture clockwise, to level it.</source>
        <extracomment>crop.angle</extracomment>
        <translation>顺时针旋转画面，使其水平。</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>crop.turn</extracomment>
        <translation>转向</translation>
    </message>
    <message>
        <source>Quarter turns, clockwise.</source>
        <extracomment>crop.turn</extracomment>
        <translation>顺时针旋转，每次 90°。</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <extracomment>crop.flip_horizontal</extracomment>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Swaps left and right.</source>
        <extracomment>crop.flip_horizontal</extracomment>
        <translation>左右互换。</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <extracomment>crop.flip_vertical</extracomment>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Swaps top and bottom.</source>
        <extracomment>crop.flip_vertical</extracomment>
        <translation>上下互换。</translation>
    </message>
    <message>
        <source>Camera colour</source>
        <extracomment>camera_color</extracomment>
        <translation>相机色彩</translation>
    </message>
    <message>
        <source>Converts the camera&apos;s colours, or those of the embedded profile, to the working space.</source>
        <extracomment>camera_color</extracomment>
        <translation>将相机或嵌入配置文件的色彩转换到工作色彩空间。</translation>
    </message>
    <message>
        <source>camera profile, DCP, input colour profile, calibration</source>
        <extracomment>camera_color</extracomment>
        <translation>相机配置文件, DCP, 输入色彩配置文件, 校准</translation>
    </message>
    <message>
        <source>Profile</source>
        <extracomment>camera_color.profile</extracomment>
        <translation>配置文件</translation>
    </message>
    <message>
        <source>A DCP file made for this camera, in place of a raw&apos;s own colours. Other pictures ignore it.</source>
        <extracomment>camera_color.profile</extracomment>
        <translation>为此相机制作的 DCP 文件，用于取代 RAW 自带的色彩。对其他图像无效。</translation>
    </message>
    <message>
        <source>Camera profiles</source>
        <extracomment>camera_color.profile</extracomment>
        <translation>相机配置文件</translation>
    </message>
    <message>
        <source>Profile&apos;s look</source>
        <extracomment>camera_color.look_table</extracomment>
        <translation>配置文件风格</translation>
    </message>
    <message>
        <source>Adds the style that a raw&apos;s camera profile may have, beyond true colours.</source>
        <extracomment>camera_color.look_table</extracomment>
        <translation>在真实色彩之外，加上 RAW 的相机配置文件可能带有的风格。</translation>
    </message>
    <message>
        <source>White balance</source>
        <extracomment>white_balance</extracomment>
        <translation>白平衡</translation>
    </message>
    <message>
        <source>Says what colour the light was, so that grey things come out grey.</source>
        <extracomment>white_balance</extracomment>
        <translation>指定光线的颜色，使灰色物体呈现为灰色。</translation>
    </message>
    <message>
        <source>WB, colour calibration, colour cast, kelvin, warmth</source>
        <extracomment>white_balance</extracomment>
        <translation>WB, 色彩校准, 偏色, 色偏, 开尔文, 冷暖</translation>
    </message>
    <message>
        <source>Click something that should be grey or white.</source>
        <extracomment>white_balance</extracomment>
        <translation>单击本应是灰色或白色的物体。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <extracomment>white_balance.temperature</extracomment>
        <translation>色温</translation>
    </message>
    <message>
        <source>Higher makes the picture warmer.</source>
        <extracomment>white_balance.temperature</extracomment>
        <translation>值越高，画面越暖。</translation>
    </message>
    <message>
        <source>Tint</source>
        <extracomment>white_balance.tint</extracomment>
        <translation>色调</translation>
    </message>
    <message>
        <source>Higher makes the picture more magenta, lower more green.</source>
        <extracomment>white_balance.tint</extracomment>
        <translation>值越高画面越偏洋红，越低越偏绿。</translation>
    </message>
    <message>
        <source>Exposure</source>
        <extracomment>exposure</extracomment>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Makes the whole picture brighter or darker, as the camera would have.</source>
        <extracomment>exposure</extracomment>
        <translation>像相机那样提亮或压暗整个画面。</translation>
    </message>
    <message>
        <source>brightness, exposure compensation</source>
        <extracomment>exposure</extracomment>
        <translation>亮度, 曝光度, 曝光补偿</translation>
    </message>
    <message>
        <source>Each stop doubles the light.</source>
        <extracomment>exposure.ev</extracomment>
        <translation>每增加一档，光量加倍。</translation>
    </message>
    <message>
        <source>EV</source>
        <extracomment>exposure.ev</extracomment>
        <translation>EV</translation>
    </message>
    <message>
        <source>Dehaze</source>
        <extracomment>dehaze</extracomment>
        <translation>去朦胧</translation>
    </message>
    <message>
        <source>Takes the veil of haze or mist from what is far away, or adds one.</source>
        <extracomment>dehaze</extracomment>
        <translation>去除或添加远景的雾霾。</translation>
    </message>
    <message>
        <source>presence, haze removal, fog, clear view</source>
        <extracomment>dehaze</extracomment>
        <translation>偏好, 去雾, 去除薄雾, 雾霾, 通透</translation>
    </message>
    <message>
        <source>Raise it to clear the distance and deepen the sky. Lower it for mist.</source>
        <extracomment>dehaze.amount</extracomment>
        <translation>调高可使远景通透、天空更深。调低可营造薄雾。</translation>
    </message>
    <message>
        <source>Tone</source>
        <extracomment>tone</extracomment>
        <translation>影调</translation>
    </message>
    <message>
        <source>Sets how bright each part of the tonal range is, and keeps texture and hues.</source>
        <extracomment>tone</extracomment>
        <translation>设置影调范围内各部分的亮度，同时保留纹理和色相。</translation>
    </message>
    <message>
        <source>Contrast</source>
        <extracomment>tone.contrast</extracomment>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Moves light and dark tones apart, or together. Middle grey stays.</source>
        <extracomment>tone.contrast</extracomment>
        <translation>拉大或缩小明暗差距。中灰保持不变。</translation>
    </message>
    <message>
        <source>Highlights</source>
        <extracomment>tone.highlights</extracomment>
        <translation>高光</translation>
    </message>
    <message>
        <source>Darkens or brightens the bright areas. Lower it to bring back a sky.</source>
        <extracomment>tone.highlights</extracomment>
        <translation>压暗或提亮亮部。调低可找回天空。</translation>
    </message>
    <message>
        <source>Shadows</source>
        <extracomment>tone.shadows</extracomment>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Brightens or darkens the dark areas. Raise it to see into them.</source>
        <extracomment>tone.shadows</extracomment>
        <translation>提亮或压暗暗部。调高可看清暗部细节。</translation>
    </message>
    <message>
        <source>Whites</source>
        <extracomment>tone.whites</extracomment>
        <translation>白色色阶</translation>
    </message>
    <message>
        <source>Moves the brightest tones. Raise it until they just reach white.</source>
        <extracomment>tone.whites</extracomment>
        <translation>调整最亮的影调。调高至刚好达到纯白。</translation>
    </message>
    <message>
        <source>Blacks</source>
        <extracomment>tone.blacks</extracomment>
        <translation>黑色色阶</translation>
    </message>
    <message>
        <source>Moves the darkest tones. Lower it until they just reach black.</source>
        <extracomment>tone.blacks</extracomment>
        <translation>调整最暗的影调。调低至刚好达到纯黑。</translation>
    </message>
    <message>
        <source>Texture and clarity</source>
        <extracomment>local_contrast</extracomment>
        <translation>纹理和清晰度</translation>
    </message>
    <message>
        <source>Strengthens or softens the contrast within things, and leaves their outlines alone.</source>
        <extracomment>local_contrast</extracomment>
        <translation>增强或柔化物体内部的对比度，不影响其轮廓。</translation>
    </message>
    <message>
        <source>presence, structure, local contrast, definition</source>
        <extracomment>local_contrast</extracomment>
        <translation>偏好, 结构, 局部对比度, 精细度, 质感</translation>
    </message>
    <message>
        <source>Texture</source>
        <extracomment>local_contrast.texture</extracomment>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Brings out fine structure, such as bark and cloth. Lower it to smooth skin.</source>
        <extracomment>local_contrast.texture</extracomment>
        <translation>突出树皮、织物等细微结构。调低可平滑皮肤。</translation>
    </message>
    <message>
        <source>Clarity</source>
        <extracomment>local_contrast.clarity</extracomment>
        <translation>清晰度</translation>
    </message>
    <message>
        <source>Gives shapes in the middle tones more depth. Lower it for a soft glow.</source>
        <extracomment>local_contrast.clarity</extracomment>
        <translation>使中间调的物体更有立体感。调低可得到柔光效果。</translation>
    </message>
    <message>
        <source>Mask</source>
        <extracomment>local</extracomment>
        <translation>蒙版</translation>
    </message>
    <message>
        <source>The everyday sliders, for a part of the picture. They add to those for all of it.</source>
        <extracomment>local</extracomment>
        <translation>用于画面局部的常用滑块，效果叠加在全局调整之上。</translation>
    </message>
    <message>
        <source>local adjustment, brush, graduated filter, radial filter, dodge, burn</source>
        <extracomment>local</extracomment>
        <translation>局部调整, 画笔, 渐变滤镜, 径向滤镜, 减淡, 加深, 遮罩</translation>
    </message>
    <message>
        <source>Moves light and dark tones apart, or together.</source>
        <extracomment>local.contrast</extracomment>
        <translation>拉大或缩小明暗差距。</translation>
    </message>
    <message>
        <source>Darkens or brightens the bright areas.</source>
        <extracomment>local.highlights</extracomment>
        <translation>压暗或提亮亮部。</translation>
    </message>
    <message>
        <source>Brightens or darkens the dark areas.</source>
        <extracomment>local.shadows</extracomment>
        <translation>提亮或压暗暗部。</translation>
    </message>
    <message>
        <source>Moves the brightest tones.</source>
        <extracomment>local.whites</extracomment>
        <translation>调整最亮的影调。</translation>
    </message>
    <message>
        <source>Moves the darkest tones.</source>
        <extracomment>local.blacks</extracomment>
        <translation>调整最暗的影调。</translation>
    </message>
    <message>
        <source>Higher is warmer.</source>
        <extracomment>local.temperature</extracomment>
        <translation>值越高越暖。</translation>
    </message>
    <message>
        <source>Higher is more magenta, lower more green.</source>
        <extracomment>local.tint</extracomment>
        <translation>值越高越偏洋红，越低越偏绿。</translation>
    </message>
    <message>
        <source>Saturation</source>
        <extracomment>local.saturation</extracomment>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>Makes colours stronger or weaker.</source>
        <extracomment>local.saturation</extracomment>
        <translation>使颜色更浓或更淡。</translation>
    </message>
    <message>
        <source>Brings out fine structure. Lower it to smooth skin.</source>
        <extracomment>local.texture</extracomment>
        <translation>突出细微结构。调低可平滑皮肤。</translation>
    </message>
    <message>
        <source>Gives shapes more depth. Lower it for a soft glow.</source>
        <extracomment>local.clarity</extracomment>
        <translation>使物体更有立体感。调低可得到柔光效果。</translation>
    </message>
    <message>
        <source>Clears the distance and deepens the sky. Lower it for mist.</source>
        <extracomment>local.dehaze</extracomment>
        <translation>使远景通透、天空更深。调低可营造薄雾。</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <extracomment>local.sharpness</extracomment>
        <translation>锐化程度</translation>
    </message>
    <message>
        <source>Makes edges crisper. Lower it to blur. Judge it at 100%.</source>
        <extracomment>local.sharpness</extracomment>
        <translation>使边缘更锐利。调低可模糊。请在 100% 下查看。</translation>
    </message>
    <message>
        <source>Smooths the grain that lifted shadows show. Judge it at 100%.</source>
        <extracomment>local.noise</extracomment>
        <translation>平滑提亮阴影后出现的颗粒。请在 100% 下查看。</translation>
    </message>
    <message>
        <source>Vibrance and saturation</source>
        <extracomment>color</extracomment>
        <translation>鲜艳度和饱和度</translation>
    </message>
    <message>
        <source>Makes colours stronger or weaker, and keeps their hue and lightness.</source>
        <extracomment>color</extracomment>
        <translation>使颜色更浓或更淡，色相和明度不变。</translation>
    </message>
    <message>
        <source>presence, chroma, colourfulness, velvia</source>
        <extracomment>color</extracomment>
        <translation>偏好, 自然饱和度, 色度, 彩度, velvia</translation>
    </message>
    <message>
        <source>Vibrance</source>
        <extracomment>color.vibrance</extracomment>
        <translation>鲜艳度</translation>
    </message>
    <message>
        <source>Acts most on dull colours, and little on skin.</source>
        <extracomment>color.vibrance</extracomment>
        <translation>主要作用于暗淡的颜色，对肤色影响很小。</translation>
    </message>
    <message>
        <source>Acts on all colours alike. At -100 the picture is grey.</source>
        <extracomment>color.saturation</extracomment>
        <translation>对所有颜色作用相同。-100 时画面变为灰色。</translation>
    </message>
    <message>
        <source>Colour mixer</source>
        <extracomment>color_mixer</extracomment>
        <translation>混色器</translation>
    </message>
    <message>
        <source>Changes the hue, saturation and luminance of one colour at a time. Greys stay as they are.</source>
        <extracomment>color_mixer</extracomment>
        <translation>逐一调整各颜色的色相、饱和度和明亮度。灰色保持不变。</translation>
    </message>
    <message>
        <source>HSL, colour zones, colour equalizer, selective colour, targeted adjustment</source>
        <extracomment>color_mixer</extracomment>
        <translation>HSL, 色彩区域, 色彩均衡器, 可选颜色, 目标调整</translation>
    </message>
    <message>
        <source>Drag up or down on a colour in the picture to move its sliders.</source>
        <extracomment>color_mixer</extracomment>
        <translation>在画面中的某种颜色上向上或向下拖动，即可移动对应滑块。</translation>
    </message>
    <message>
        <source>Red hue</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>红色色相</translation>
    </message>
    <message>
        <source>Turns these colours toward their neighbours.</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>使这些颜色偏向相邻的颜色。</translation>
    </message>
    <message>
        <source>Hue</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>色相</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>color_mixer.red_hue</extracomment>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange hue</source>
        <extracomment>color_mixer.orange_hue</extracomment>
        <translation>橙色色相</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>color_mixer.orange_hue</extracomment>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow hue</source>
        <extracomment>color_mixer.yellow_hue</extracomment>
        <translation>黄色色相</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>color_mixer.yellow_hue</extracomment>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>color_mixer.green_hue</extracomment>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Aqua hue</source>
        <extracomment>color_mixer.aqua_hue</extracomment>
        <translation>浅绿色色相</translation>
    </message>
    <message>
        <source>Aqua</source>
        <extracomment>color_mixer.aqua_hue</extracomment>
        <translation>浅绿色</translation>
    </message>
    <message>
        <source>Blue hue</source>
        <extracomment>color_mixer.blue_hue</extracomment>
        <translation>蓝色色相</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>color_mixer.blue_hue</extracomment>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <extracomment>color_mixer.purple_hue</extracomment>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Magenta hue</source>
        <extracomment>color_mixer.magenta_hue</extracomment>
        <translation>洋红色相</translation>
    </message>
    <message>
        <source>Magenta</source>
        <extracomment>color_mixer.magenta_hue</extracomment>
        <translation>洋红</translation>
    </message>
    <message>
        <source>Red saturation</source>
        <extracomment>color_mixer.red_saturation</extracomment>
        <translation>红色饱和度</translation>
    </message>
    <message>
        <source>Makes these colours stronger or weaker. At -100 they are grey.</source>
        <extracomment>color_mixer.red_saturation</extracomment>
        <translation>使这些颜色更浓或更淡。-100 时变为灰色。</translation>
    </message>
    <message>
        <source>Orange saturation</source>
        <extracomment>color_mixer.orange_saturation</extracomment>
        <translation>橙色饱和度</translation>
    </message>
    <message>
        <source>Yellow saturation</source>
        <extracomment>color_mixer.yellow_saturation</extracomment>
        <translation>黄色饱和度</translation>
    </message>
    <message>
        <source>Green saturation</source>
        <extracomment>color_mixer.green_saturation</extracomment>
        <translation>绿色饱和度</translation>
    </message>
    <message>
        <source>Aqua saturation</source>
        <extracomment>color_mixer.aqua_saturation</extracomment>
        <translation>浅绿色饱和度</translation>
    </message>
    <message>
        <source>Blue saturation</source>
        <extracomment>color_mixer.blue_saturation</extracomment>
        <translation>蓝色饱和度</translation>
    </message>
    <message>
        <source>Purple saturation</source>
        <extracomment>color_mixer.purple_saturation</extracomment>
        <translation>紫色饱和度</translation>
    </message>
    <message>
        <source>Magenta saturation</source>
        <extracomment>color_mixer.magenta_saturation</extracomment>
        <translation>洋红饱和度</translation>
    </message>
    <message>
        <source>Red luminance</source>
        <extracomment>color_mixer.red_luminance</extracomment>
        <translation>红色明亮度</translation>
    </message>
    <message>
        <source>Makes these colours lighter or darker, and the purest of them most.</source>
        <extracomment>color_mixer.red_luminance</extracomment>
        <translation>提亮或压暗这些颜色，颜色越纯变化越大。</translation>
    </message>
    <message>
        <source>Orange luminance</source>
        <extracomment>color_mixer.orange_luminance</extracomment>
        <translation>橙色明亮度</translation>
    </message>
    <message>
        <source>Yellow luminance</source>
        <extracomment>color_mixer.yellow_luminance</extracomment>
        <translation>黄色明亮度</translation>
    </message>
    <message>
        <source>Green luminance</source>
        <extracomment>color_mixer.green_luminance</extracomment>
        <translation>绿色明亮度</translation>
    </message>
    <message>
        <source>Aqua luminance</source>
        <extracomment>color_mixer.aqua_luminance</extracomment>
        <translation>浅绿色明亮度</translation>
    </message>
    <message>
        <source>Blue luminance</source>
        <extracomment>color_mixer.blue_luminance</extracomment>
        <translation>蓝色明亮度</translation>
    </message>
    <message>
        <source>Purple luminance</source>
        <extracomment>color_mixer.purple_luminance</extracomment>
        <translation>紫色明亮度</translation>
    </message>
    <message>
        <source>Magenta luminance</source>
        <extracomment>color_mixer.magenta_luminance</extracomment>
        <translation>洋红明亮度</translation>
    </message>
    <message>
        <source>Black and white</source>
        <extracomment>monochrome</extracomment>
        <translation>黑白</translation>
    </message>
    <message>
        <source>Turns each colour into a grey of your choice. Colour grading can then tone the picture.</source>
        <extracomment>monochrome</extracomment>
        <translation>将每种颜色转换为所选的灰度。之后可用颜色分级为画面着色。</translation>
    </message>
    <message>
        <source>B&amp;W, BW, greyscale, channel mixer, treatment</source>
        <extracomment>monochrome</extracomment>
        <translation>B&amp;W, BW, 灰度, 单色, 通道混合器, 处理方式</translation>
    </message>
    <message>
        <source>Drag up or down on the picture to lighten or darken what had that colour.</source>
        <extracomment>monochrome</extracomment>
        <translation>在画面上向上或向下拖动，可提亮或压暗原为该颜色的区域。</translation>
    </message>
    <message>
        <source>Red in black and white</source>
        <extracomment>monochrome.red</extracomment>
        <translation>黑白中的红色</translation>
    </message>
    <message>
        <source>How light a grey these colours become.</source>
        <extracomment>monochrome.red</extracomment>
        <translation>这些颜色转为灰色后的明暗。</translation>
    </message>
    <message>
        <source>Orange in black and white</source>
        <extracomment>monochrome.orange</extracomment>
        <translation>黑白中的橙色</translation>
    </message>
    <message>
        <source>Yellow in black and white</source>
        <extracomment>monochrome.yellow</extracomment>
        <translation>黑白中的黄色</translation>
    </message>
    <message>
        <source>Green in black and white</source>
        <extracomment>monochrome.green</extracomment>
        <translation>黑白中的绿色</translation>
    </message>
    <message>
        <source>Aqua in black and white</source>
        <extracomment>monochrome.aqua</extracomment>
        <translation>黑白中的浅绿色</translation>
    </message>
    <message>
        <source>Blue in black and white</source>
        <extracomment>monochrome.blue</extracomment>
        <translation>黑白中的蓝色</translation>
    </message>
    <message>
        <source>Purple in black and white</source>
        <extracomment>monochrome.purple</extracomment>
        <translation>黑白中的紫色</translation>
    </message>
    <message>
        <source>Magenta in black and white</source>
        <extracomment>monochrome.magenta</extracomment>
        <translation>黑白中的洋红</translation>
    </message>
    <message>
        <source>Colour grading</source>
        <extracomment>color_grading</extracomment>
        <translation>颜色分级</translation>
    </message>
    <message>
        <source>Tints the shadows, the midtones and the highlights, each in its own way.</source>
        <extracomment>color_grading</extracomment>
        <translation>分别为阴影、中间调和高光着色。</translation>
    </message>
    <message>
        <source>split toning, colour balance, colour wheels, sepia, lift, gamma, gain</source>
        <extracomment>color_grading</extracomment>
        <translation>调色, 分离色调, 色彩平衡, 色轮, 棕褐色, 提升, 伽马, 增益</translation>
    </message>
    <message>
        <source>Shadow hue</source>
        <extracomment>color_grading.shadows_hue</extracomment>
        <translation>阴影色相</translation>
    </message>
    <message>
        <source>The colour of the tint.</source>
        <extracomment>color_grading.shadows_hue</extracomment>
        <translation>着色所用的颜色。</translation>
    </message>
    <message>
        <source>Shadow saturation</source>
        <extracomment>color_grading.shadows_saturation</extracomment>
        <translation>阴影饱和度</translation>
    </message>
    <message>
        <source>How strong the tint is. It leaves the lightness as it is.</source>
        <extracomment>color_grading.shadows_saturation</extracomment>
        <translation>着色的强度。不改变明度。</translation>
    </message>
    <message>
        <source>Shadow luminance</source>
        <extracomment>color_grading.shadows_luminance</extracomment>
        <translation>阴影明亮度</translation>
    </message>
    <message>
        <source>Makes these tones lighter or darker. Black stays black.</source>
        <extracomment>color_grading.shadows_luminance</extracomment>
        <translation>提亮或压暗这些影调。黑色保持不变。</translation>
    </message>
    <message>
        <source>Midtone hue</source>
        <extracomment>color_grading.midtones_hue</extracomment>
        <translation>中间调色相</translation>
    </message>
    <message>
        <source>Midtones</source>
        <extracomment>color_grading.midtones_hue</extracomment>
        <translation>中间调</translation>
    </message>
    <message>
        <source>Midtone saturation</source>
        <extracomment>color_grading.midtones_saturation</extracomment>
        <translation>中间调饱和度</translation>
    </message>
    <message>
        <source>Midtone luminance</source>
        <extracomment>color_grading.midtones_luminance</extracomment>
        <translation>中间调明亮度</translation>
    </message>
    <message>
        <source>Highlight hue</source>
        <extracomment>color_grading.highlights_hue</extracomment>
        <translation>高光色相</translation>
    </message>
    <message>
        <source>Highlight saturation</source>
        <extracomment>color_grading.highlights_saturation</extracomment>
        <translation>高光饱和度</translation>
    </message>
    <message>
        <source>Highlight luminance</source>
        <extracomment>color_grading.highlights_luminance</extracomment>
        <translation>高光明亮度</translation>
    </message>
    <message>
        <source>Global hue</source>
        <extracomment>color_grading.global_hue</extracomment>
        <translation>全局色相</translation>
    </message>
    <message>
        <source>Global</source>
        <extracomment>color_grading.global_hue</extracomment>
        <translation>全局</translation>
    </message>
    <message>
        <source>Global saturation</source>
        <extracomment>color_grading.global_saturation</extracomment>
        <translation>全局饱和度</translation>
    </message>
    <message>
        <source>Global luminance</source>
        <extracomment>color_grading.global_luminance</extracomment>
        <translation>全局明亮度</translation>
    </message>
    <message>
        <source>Blending</source>
        <extracomment>color_grading.blending</extracomment>
        <translation>混合</translation>
    </message>
    <message>
        <source>How far the shadows, midtones and highlights reach into each other.</source>
        <extracomment>color_grading.blending</extracomment>
        <translation>阴影、中间调和高光相互重叠的程度。</translation>
    </message>
    <message>
        <source>Balance</source>
        <extracomment>color_grading.balance</extracomment>
        <translation>平衡</translation>
    </message>
    <message>
        <source>Gives more of the picture to the shadows&apos; wheel, or to the highlights&apos;.</source>
        <extracomment>color_grading.balance</extracomment>
        <translation>让阴影色轮或高光色轮作用于更多画面。</translation>
    </message>
    <message>
        <source>Vignette</source>
        <extracomment>vignette</extracomment>
        <translation>暗角</translation>
    </message>
    <message>
        <source>Darkens or lightens the edges of the picture as it is cropped, to draw the eye inward.</source>
        <extracomment>vignette</extracomment>
        <translation>压暗或提亮裁剪后画面的边缘，将视线引向中心。</translation>
    </message>
    <message>
        <source>post-crop vignetting, corners</source>
        <extracomment>vignette</extracomment>
        <translation>裁剪后暗角, 晕影, 四角</translation>
    </message>
    <message>
        <source>Below 0 the corners darken, as with a lens. Above 0 they fade to white.</source>
        <extracomment>vignette.amount</extracomment>
        <translation>小于 0 时四角变暗，如同镜头暗角。大于 0 时渐变为白色。</translation>
    </message>
    <message>
        <source>Vignette midpoint</source>
        <extracomment>vignette.midpoint</extracomment>
        <translation>暗角中点</translation>
    </message>
    <message>
        <source>Higher keeps the vignette nearer to the corners.</source>
        <extracomment>vignette.midpoint</extracomment>
        <translation>值越高，暗角越靠近四角。</translation>
    </message>
    <message>
        <source>Vignette roundness</source>
        <extracomment>vignette.roundness</extracomment>
        <translation>暗角圆度</translation>
    </message>
    <message>
        <source>From the frame&apos;s own rectangle, through an oval, to a circle.</source>
        <extracomment>vignette.roundness</extracomment>
        <translation>从画框本身的矩形，经椭圆，到正圆。</translation>
    </message>
    <message>
        <source>Roundness</source>
        <extracomment>vignette.roundness</extracomment>
        <translation>圆度</translation>
    </message>
    <message>
        <source>Vignette feather</source>
        <extracomment>vignette.feather</extracomment>
        <translation>暗角羽化</translation>
    </message>
    <message>
        <source>How softly the vignette sets in.</source>
        <extracomment>vignette.feather</extracomment>
        <translation>暗角过渡的柔和程度。</translation>
    </message>
    <message>
        <source>Feather</source>
        <extracomment>vignette.feather</extracomment>
        <translation>羽化</translation>
    </message>
    <message>
        <source>Vignette highlights</source>
        <extracomment>vignette.highlights</extracomment>
        <translation>暗角高光</translation>
    </message>
    <message>
        <source>Keeps lamps and bright skies bright inside a dark vignette.</source>
        <extracomment>vignette.highlights</extracomment>
        <translation>使暗角中的灯光和明亮天空保持明亮。</translation>
    </message>
    <message>
        <source>Log profile</source>
        <extracomment>log_profile</extracomment>
        <translation>Log 曲线</translation>
    </message>
    <message>
        <source>Gives every stop the same share of the tones: a flat start for curves, in place of the tone map.</source>
        <extracomment>log_profile</extracomment>
        <translation>让每一档占有相同的影调范围：取代色调映射，为曲线提供低反差的起点。</translation>
    </message>
    <message>
        <source>unbreak input profile</source>
        <extracomment>log_profile</extracomment>
        <translation>修正输入配置文件, 对数, 灰片</translation>
    </message>
    <message>
        <source>Set the grey point and the range from the picture.</source>
        <extracomment>log_profile</extracomment>
        <translation>根据画面设置灰点和范围。</translation>
    </message>
    <message>
        <source>Middle grey</source>
        <extracomment>log_profile.grey_percent</extracomment>
        <translation>中灰</translation>
    </message>
    <message>
        <source>The light from which the stops are counted.</source>
        <extracomment>log_profile.grey_percent</extracomment>
        <translation>计算档数的基准亮度。</translation>
    </message>
    <message>
        <source>Black point</source>
        <extracomment>log_profile.shadows_ev</extracomment>
        <translation>黑点</translation>
    </message>
    <message>
        <source>The light, relative to middle grey, that becomes black.</source>
        <extracomment>log_profile.shadows_ev</extracomment>
        <translation>变为黑色的亮度，相对于中灰。</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>log_profile.range_ev</extracomment>
        <translation>范围</translation>
    </message>
    <message>
        <source>How many stops lie between black and white.</source>
        <extracomment>log_profile.range_ev</extracomment>
        <translation>黑与白之间的档数。</translation>
    </message>
    <message>
        <source>Light that is added first, so that the darkest noise is not stretched.</source>
        <extracomment>log_profile.noise_ev</extracomment>
        <translation>预先加入的光量，以免最暗处的噪点被拉伸。</translation>
    </message>
    <message>
        <source>Factor</source>
        <extracomment>log_profile.factor</extracomment>
        <translation>系数</translation>
    </message>
    <message>
        <source>Multiplies the light first.</source>
        <extracomment>log_profile.factor</extracomment>
        <translation>预先将光量乘以此值。</translation>
    </message>
    <message>
        <source>Tone map</source>
        <extracomment>tone_map</extracomment>
        <translation>色调映射</translation>
    </message>
    <message>
        <source>Fits the scene&apos;s light to a screen, with a soft shoulder. Middle grey and hues stay as they are.</source>
        <extracomment>tone_map</extracomment>
        <translation>以柔和的肩部将场景亮度映射到屏幕范围。中灰和色相保持不变。</translation>
    </message>
    <message>
        <source>filmic, sigmoid, base curve</source>
        <extracomment>tone_map</extracomment>
        <translation>filmic, sigmoid, 胶片曲线, 基础曲线</translation>
    </message>
    <message>
        <source>How steeply tones part around middle grey.</source>
        <extracomment>tone_map.contrast</extracomment>
        <translation>中灰附近影调变化的陡峭程度。</translation>
    </message>
    <message>
        <source>White point</source>
        <extracomment>tone_map.white_ev</extracomment>
        <translation>白点</translation>
    </message>
    <message>
        <source>How far above middle grey light turns white. Raise it to keep more of the highlights.</source>
        <extracomment>tone_map.white_ev</extracomment>
        <translation>高出中灰多少时变为白色。调高可保留更多高光。</translation>
    </message>
    <message>
        <source>Curves</source>
        <extracomment>curves</extracomment>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Reshapes the tones: of all channels together, of brightness only, or of each channel.</source>
        <extracomment>curves</extracomment>
        <translation>重塑影调：可调整全部通道、仅亮度或单个通道。</translation>
    </message>
    <message>
        <source>tone curve, point curve, levels</source>
        <extracomment>curves</extracomment>
        <translation>色调曲线, 点曲线, 色阶</translation>
    </message>
    <message>
        <source>RGB</source>
        <extracomment>curves.rgb</extracomment>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Up is brighter. Where it is steep, colours get stronger too.</source>
        <extracomment>curves.rgb</extracomment>
        <translation>向上更亮。曲线陡峭处颜色也会更浓。</translation>
    </message>
    <message>
        <source>Luma</source>
        <extracomment>curves.luma</extracomment>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Up is brighter. Hue and saturation stay.</source>
        <extracomment>curves.luma</extracomment>
        <translation>向上更亮。色相和饱和度不变。</translation>
    </message>
    <message>
        <source>Up is redder, down more cyan.</source>
        <extracomment>curves.red</extracomment>
        <translation>向上偏红，向下偏青。</translation>
    </message>
    <message>
        <source>Up is greener, down more magenta.</source>
        <extracomment>curves.green</extracomment>
        <translation>向上偏绿，向下偏洋红。</translation>
    </message>
    <message>
        <source>Up is bluer, down more yellow.</source>
        <extracomment>curves.blue</extracomment>
        <translation>向上偏蓝，向下偏黄。</translation>
    </message>
    <message>
        <source>Split toning</source>
        <extracomment>split_toning</extracomment>
        <translation>分离色调</translation>
    </message>
    <message>
        <source>Gives the finished picture one tint in its shadows and another in its highlights, like a toned print.</source>
        <extracomment>split_toning</extracomment>
        <translation>为成片的阴影和高光分别着色，如同调色后的相片。</translation>
    </message>
    <message>
        <source>duotone, sepia, selenium</source>
        <extracomment>split_toning</extracomment>
        <translation>双色调, 棕褐色, 硒调</translation>
    </message>
    <message>
        <source>How strongly the light tones are tinted.</source>
        <extracomment>split_toning.highlights_saturation</extracomment>
        <translation>亮部着色的强度。</translation>
    </message>
    <message>
        <source>How strongly the dark tones are tinted.</source>
        <extracomment>split_toning.shadows_saturation</extracomment>
        <translation>暗部着色的强度。</translation>
    </message>
    <message>
        <source>Gives more of the picture to the shadows&apos; tint, or to the highlights&apos;.</source>
        <extracomment>split_toning.balance</extracomment>
        <translation>让阴影或高光的着色作用于更多画面。</translation>
    </message>
    <message>
        <source>LUT</source>
        <extracomment>lut</extracomment>
        <translation>LUT</translation>
    </message>
    <message>
        <source>Applies a look from a .cube file or a Hald picture.</source>
        <extracomment>lut</extracomment>
        <translation>应用 .cube 文件或 Hald 图像中的风格。</translation>
    </message>
    <message>
        <source>lookup table, 3D LUT, HaldCLUT, film simulation, creative profile</source>
        <extracomment>lut</extracomment>
        <translation>颜色查找表, 3D LUT, HaldCLUT, 胶片模拟, 创意配置文件, 滤镜</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>lut.file</extracomment>
        <translation>文件</translation>
    </message>
    <message>
        <source>A .cube file, or a Hald picture. The edit keeps its path.</source>
        <extracomment>lut.file</extracomment>
        <translation>.cube 文件或 Hald 图像。编辑中保存的是其路径。</translation>
    </message>
    <message>
        <source>Colour lookup tables</source>
        <extracomment>lut.file</extracomment>
        <translation>颜色查找表</translation>
    </message>
    <message>
        <source>How much of the look to use.</source>
        <extracomment>lut.amount</extracomment>
        <translation>应用该风格的程度。</translation>
    </message>
    <message>
        <source>Made for</source>
        <extracomment>lut.space</extracomment>
        <translation>适用空间</translation>
    </message>
    <message>
        <source>The colours that the LUT takes and gives. Most for photos use sRGB.</source>
        <extracomment>lut.space</extracomment>
        <translation>LUT 输入和输出的色彩空间。照片用的 LUT 大多为 sRGB。</translation>
    </message>
    <message>
        <source>sRGB</source>
        <extracomment>lut.space</extracomment>
        <translation>sRGB</translation>
    </message>
    <message>
        <source>Rec. 709, gamma 2.4</source>
        <extracomment>lut.space</extracomment>
        <translation>Rec. 709，伽马 2.4</translation>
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
        <translation>线性 sRGB</translation>
    </message>
    <message>
        <source>Linear Rec. 2020</source>
        <extracomment>lut.space</extracomment>
        <translation>线性 Rec. 2020</translation>
    </message>
    <message>
        <source>Non-local means</source>
        <extracomment>nlmeans</extracomment>
        <translation>非局部均值</translation>
    </message>
    <message>
        <source>Removes noise by averaging each pixel with others whose surroundings look alike.</source>
        <extracomment>nlmeans</extracomment>
        <translation>将每个像素与邻域相似的其他像素取平均，以去除噪点。</translation>
    </message>
    <message>
        <source>NLM, denoise, astrophoto</source>
        <extracomment>nlmeans</extracomment>
        <translation>NLM, 降噪, 去噪, 天文摄影, 星空</translation>
    </message>
    <message>
        <source>Set the strengths from the noise in the picture.</source>
        <extracomment>nlmeans</extracomment>
        <translation>根据画面中的噪点设置强度。</translation>
    </message>
    <message>
        <source>How much noise to remove: its standard deviation in 8-bit sRGB codes.</source>
        <extracomment>nlmeans.strength</extracomment>
        <translation>要去除的噪点量：其标准差，以 8 位 sRGB 码值计。</translation>
    </message>
    <message>
        <source>Patch</source>
        <extracomment>nlmeans.patch</extracomment>
        <translation>图块</translation>
    </message>
    <message>
        <source>The width of the surroundings that are compared. Smaller keeps finer detail; larger is smoother.</source>
        <extracomment>nlmeans.patch</extracomment>
        <translation>用于比较的邻域宽度。越小保留的细节越细，越大越平滑。</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>nlmeans.search</extracomment>
        <translation>搜索范围</translation>
    </message>
    <message>
        <source>The width of the area that is averaged. Larger removes coarser noise, and is slower.</source>
        <extracomment>nlmeans.search</extracomment>
        <translation>取平均的区域宽度。越大越能去除粗大的噪点，但也越慢。</translation>
    </message>
    <message>
        <source>Colour strength</source>
        <extracomment>nlmeans.chroma_strength</extracomment>
        <translation>颜色强度</translation>
    </message>
    <message>
        <source>The strength for colour noise. At 0 it follows Strength.</source>
        <extracomment>nlmeans.chroma_strength</extracomment>
        <translation>用于颜色噪点的强度。为 0 时跟随“强度”。</translation>
    </message>
    <message>
        <source>Colour patch</source>
        <extracomment>nlmeans.chroma_patch</extracomment>
        <translation>颜色图块</translation>
    </message>
    <message>
        <source>The patch for colour noise. At 0 it follows Patch.</source>
        <extracomment>nlmeans.chroma_patch</extracomment>
        <translation>用于颜色噪点的图块。为 0 时跟随“图块”。</translation>
    </message>
    <message>
        <source>Colour search</source>
        <extracomment>nlmeans.chroma_search</extracomment>
        <translation>颜色搜索范围</translation>
    </message>
    <message>
        <source>The search area for colour noise. At 0 it follows Search.</source>
        <extracomment>nlmeans.chroma_search</extracomment>
        <translation>用于颜色噪点的搜索范围。为 0 时跟随“搜索范围”。</translation>
    </message>
    <message>
        <source>Box blur</source>
        <extracomment>box_blur</extracomment>
        <translation>方框模糊</translation>
    </message>
    <message>
        <source>Replaces each pixel with the mean of a square around it.</source>
        <extracomment>box_blur</extracomment>
        <translation>用周围方形区域的平均值替换每个像素。</translation>
    </message>
    <message>
        <source>How far the square reaches on each side.</source>
        <extracomment>box_blur.radius</extracomment>
        <translation>方形向每侧延伸的距离。</translation>
    </message>
    <message>
        <source>Gaussian blur</source>
        <extracomment>gaussian_blur</extracomment>
        <translation>高斯模糊</translation>
    </message>
    <message>
        <source>Softens the picture evenly in all directions.</source>
        <extracomment>gaussian_blur</extracomment>
        <translation>向各个方向均匀地柔化画面。</translation>
    </message>
    <message>
        <source>The blur&apos;s standard deviation.</source>
        <extracomment>gaussian_blur.sigma</extracomment>
        <translation>模糊的标准差。</translation>
    </message>
    <message>
        <source>Custom convolution</source>
        <extracomment>convolve</extracomment>
        <translation>自定义卷积</translation>
    </message>
    <message>
        <source>Replaces each pixel with a weighted sum of those around it.</source>
        <extracomment>convolve</extracomment>
        <translation>用周围像素的加权和替换每个像素。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>卷积核</translation>
    </message>
    <message>
        <source>The weights, as they lie over the picture. The marked one is the pixel&apos;s own.</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>各权重，按其覆盖在画面上的位置排列。带标记的是像素自身的权重。</translation>
    </message>
    <message>
        <source>Identity</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>恒等</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>锐化</translation>
    </message>
    <message>
        <source>Emboss</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>浮雕</translation>
    </message>
    <message>
        <source>Laplacian</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>拉普拉斯</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>convolve.kernel</extracomment>
        <translation>动感模糊</translation>
    </message>
    <message>
        <source>Normalise</source>
        <extracomment>convolve.normalize</extracomment>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Divides the weights by their sum, so that brightness stays as it is.</source>
        <extracomment>convolve.normalize</extracomment>
        <translation>将权重除以其总和，使亮度保持不变。</translation>
    </message>
    <message>
        <source>Bias</source>
        <extracomment>convolve.bias</extracomment>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Added to the result, to show what is negative. Middle grey is 0.18.</source>
        <extracomment>convolve.bias</extracomment>
        <translation>加到结果上，以显示负值。中灰为 0.18。</translation>
    </message>
    <message>
        <source>Sobel edges</source>
        <extracomment>sobel</extracomment>
        <translation>Sobel 边缘</translation>
    </message>
    <message>
        <source>Shows how quickly brightness changes, in place of the picture.</source>
        <extracomment>sobel</extracomment>
        <translation>显示亮度变化的快慢，取代原画面。</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>sobel.output</extracomment>
        <translation>显示</translation>
    </message>
    <message>
        <source>The strength of each edge, its rise to the right or downward, or the way it faces.</source>
        <extracomment>sobel.output</extracomment>
        <translation>每条边缘的强度、向右或向下的梯度，或其朝向。</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <extracomment>sobel.output</extracomment>
        <translation>幅值</translation>
    </message>
    <message>
        <source>Direction</source>
        <extracomment>sobel.output</extracomment>
        <translation>方向</translation>
    </message>
    <message>
        <source>Grain</source>
        <extracomment>grain</extracomment>
        <translation>颗粒</translation>
    </message>
    <message>
        <source>Adds the grain of film, most of all to the mid-tones. It looks the same at any export size.</source>
        <extracomment>grain</extracomment>
        <translation>添加胶片颗粒，中间调最明显。以任何尺寸导出，观感都相同。</translation>
    </message>
    <message>
        <source>film grain</source>
        <extracomment>grain</extracomment>
        <translation>胶片颗粒</translation>
    </message>
    <message>
        <source>How strongly the grain shows.</source>
        <extracomment>grain.amount</extracomment>
        <translation>颗粒的明显程度。</translation>
    </message>
    <message>
        <source>Grain size</source>
        <extracomment>grain.size</extracomment>
        <translation>颗粒大小</translation>
    </message>
    <message>
        <source>From the fine grain of a slow film to the large grain of a fast one.</source>
        <extracomment>grain.size</extracomment>
        <translation>从低速胶片的细颗粒到高速胶片的粗颗粒。</translation>
    </message>
    <message>
        <source>Grain roughness</source>
        <extracomment>grain.roughness</extracomment>
        <translation>颗粒粗糙度</translation>
    </message>
    <message>
        <source>From an even texture to grains that gather in clumps.</source>
        <extracomment>grain.roughness</extracomment>
        <translation>从均匀的纹理到聚集成团的颗粒。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <extracomment>grain.roughness</extracomment>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Resize</source>
        <extracomment>resize</extracomment>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Scales the finished picture down to fit a size. It never enlarges.</source>
        <extracomment>resize</extracomment>
        <translation>将成片缩小到指定尺寸以内，不会放大。</translation>
    </message>
    <message>
        <source>The picture is at most this wide.</source>
        <extracomment>resize.width</extracomment>
        <translation>图像的最大宽度。</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>resize.height</extracomment>
        <translation>高度</translation>
    </message>
    <message>
        <source>The picture is at most this tall.</source>
        <extracomment>resize.height</extracomment>
        <translation>图像的最大高度。</translation>
    </message>
    <message>
        <source>Filter</source>
        <extracomment>resize.filter</extracomment>
        <translation>插值</translation>
    </message>
    <message>
        <source>Lanczos is a little crisper.</source>
        <extracomment>resize.filter</extracomment>
        <translation>Lanczos 略锐利一些。</translation>
    </message>
    <message>
        <source>Cubic</source>
        <extracomment>resize.filter</extracomment>
        <translation>双三次</translation>
    </message>
    <message>
        <source>Lanczos</source>
        <extracomment>resize.filter</extracomment>
        <translation>Lanczos</translation>
    </message>
    <message>
        <source>Output</source>
        <extracomment>output</extracomment>
        <translation>输出</translation>
    </message>
    <message>
        <source>Converts to the colours of the screen or of the exported file.</source>
        <extracomment>output</extracomment>
        <translation>转换为屏幕或导出文件的色彩。</translation>
    </message>
    <message>
        <source>Compress gamut</source>
        <extracomment>output.compress_gamut</extracomment>
        <translation>压缩色域</translation>
    </message>
    <message>
        <source>Keeps detail and hue in colours that are too strong or too bright for the output.</source>
        <extracomment>output.compress_gamut</extracomment>
        <translation>对于过浓或过亮而无法输出的颜色，保留其细节和色相。</translation>
    </message>
    <message>
        <source>Dither</source>
        <extracomment>output.dither</extracomment>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Prevents bands in smooth skies, at 8 bits.</source>
        <extracomment>output.dither</extracomment>
        <translation>防止 8 位时平滑的天空出现色带。</translation>
    </message>
    <message>
        <source>Brush</source>
        <extracomment>shape of a mask</extracomment>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Paint where the mask acts.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>涂抹蒙版要作用的区域。</translation>
    </message>
    <message>
        <source>How much this shape counts in the mask.</source>
        <extracomment>brush.opacity</extracomment>
        <translation>此形状在蒙版中所占的权重。</translation>
    </message>
    <message>
        <source>Combine</source>
        <extracomment>brush.combine</extracomment>
        <translation>组合</translation>
    </message>
    <message>
        <source>What this shape does to those above it.</source>
        <extracomment>brush.combine</extracomment>
        <translation>此形状如何作用于其上方的形状。</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>brush.combine</extracomment>
        <translation>添加</translation>
    </message>
    <message>
        <source>Subtract</source>
        <extracomment>brush.combine</extracomment>
        <translation>减去</translation>
    </message>
    <message>
        <source>Intersect</source>
        <extracomment>brush.combine</extracomment>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Invert shape</source>
        <extracomment>brush.invert</extracomment>
        <translation>反相形状</translation>
    </message>
    <message>
        <source>Takes all that lies outside it.</source>
        <extracomment>brush.invert</extracomment>
        <translation>选取形状以外的全部区域。</translation>
    </message>
    <message>
        <source>Linear gradient</source>
        <extracomment>shape of a mask</extracomment>
        <translation>线性渐变</translation>
    </message>
    <message>
        <source>Fades out along a line, as for a sky.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>沿直线渐隐，适合天空等。</translation>
    </message>
    <message>
        <source>Radial gradient</source>
        <extracomment>shape of a mask</extracomment>
        <translation>径向渐变</translation>
    </message>
    <message>
        <source>A soft ellipse, as for a face.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>柔和的椭圆，适合人脸等。</translation>
    </message>
    <message>
        <source>How much of the way to the middle it fades over.</source>
        <extracomment>radial.feather</extracomment>
        <translation>从边缘到中心，渐变所占的比例。</translation>
    </message>
    <message>
        <source>Turns the ellipse.</source>
        <extracomment>radial.angle</extracomment>
        <translation>旋转椭圆。</translation>
    </message>
    <message>
        <source>Polygon</source>
        <extracomment>shape of a mask</extracomment>
        <translation>多边形</translation>
    </message>
    <message>
        <source>An outline through corners that you place.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>连接所放置顶点而成的轮廓。</translation>
    </message>
    <message>
        <source>Smooth corners</source>
        <extracomment>polygon.smooth</extracomment>
        <translation>平滑顶点</translation>
    </message>
    <message>
        <source>Bends the sides into one curve.</source>
        <extracomment>polygon.smooth</extracomment>
        <translation>将各边弯成一条曲线。</translation>
    </message>
    <message>
        <source>Softens the outline, to both sides.</source>
        <extracomment>polygon.feather</extracomment>
        <translation>向内外两侧柔化轮廓。</translation>
    </message>
    <message>
        <source>Luminance range</source>
        <extracomment>shape of a mask</extracomment>
        <translation>明亮度范围</translation>
    </message>
    <message>
        <source>Takes the tones between two limits.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>选取上下限之间的影调。</translation>
    </message>
    <message>
        <source>Darkest</source>
        <extracomment>luminance.from</extracomment>
        <translation>最暗</translation>
    </message>
    <message>
        <source>The darkest tone that it takes fully.</source>
        <extracomment>luminance.from</extracomment>
        <translation>完全选中的最暗影调。</translation>
    </message>
    <message>
        <source>Brightest</source>
        <extracomment>luminance.to</extracomment>
        <translation>最亮</translation>
    </message>
    <message>
        <source>The brightest tone that it takes fully.</source>
        <extracomment>luminance.to</extracomment>
        <translation>完全选中的最亮影调。</translation>
    </message>
    <message>
        <source>How gently it fades beyond the limits.</source>
        <extracomment>luminance.feather</extracomment>
        <translation>超出上下限后渐隐的柔和程度。</translation>
    </message>
    <message>
        <source>Colour range</source>
        <extracomment>shape of a mask</extracomment>
        <translation>颜色范围</translation>
    </message>
    <message>
        <source>Takes what is like the colours that you pick.</source>
        <extracomment>shape of a mask</extracomment>
        <translation>选取与取样颜色相近的区域。</translation>
    </message>
    <message>
        <source>How unlike those a colour may be.</source>
        <extracomment>color.range</extracomment>
        <translation>允许与取样颜色相差的程度。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <extracomment>mask.opacity</extracomment>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>How strongly the adjustment acts.</source>
        <extracomment>mask.opacity</extracomment>
        <translation>调整作用的强度。</translation>
    </message>
    <message>
        <source>Refine edges</source>
        <extracomment>mask.refine</extracomment>
        <translation>调整边缘</translation>
    </message>
    <message>
        <source>Lays the mask&apos;s edges onto those of the picture. Higher values look further for them.</source>
        <extracomment>mask.refine</extracomment>
        <translation>使蒙版边缘贴合画面中的边缘。值越高，查找范围越大。</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <extracomment>mask.blend</extracomment>
        <translation>混合模式</translation>
    </message>
    <message>
        <source>How the adjusted picture is mixed with the one below.</source>
        <extracomment>mask.blend</extracomment>
        <translation>调整后的图像与下层图像的混合方式。</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>mask.blend</extracomment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Lighten</source>
        <extracomment>mask.blend</extracomment>
        <translation>变亮</translation>
    </message>
    <message>
        <source>Darken</source>
        <extracomment>mask.blend</extracomment>
        <translation>变暗</translation>
    </message>
    <message>
        <source>Multiply</source>
        <extracomment>mask.blend</extracomment>
        <translation>正片叠底</translation>
    </message>
    <message>
        <source>Screen</source>
        <extracomment>mask.blend</extracomment>
        <translation>滤色</translation>
    </message>
    <message>
        <source>Overlay</source>
        <extracomment>mask.blend</extracomment>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <extracomment>mask.blend</extracomment>
        <translation>明度</translation>
    </message>
    <message>
        <source>Difference</source>
        <extracomment>mask.blend</extracomment>
        <translation>差值</translation>
    </message>
    <message>
        <source>Invert mask</source>
        <extracomment>mask.invert</extracomment>
        <translation>反相蒙版</translation>
    </message>
    <message>
        <source>Acts everywhere else.</source>
        <extracomment>mask.invert</extracomment>
        <translation>作用于其余所有区域。</translation>
    </message>
    <message>
        <source>How much of the brush is its soft edge.</source>
        <extracomment>stroke.feather</extracomment>
        <translation>柔边在画笔中所占的比例。</translation>
    </message>
    <message>
        <source>Flow</source>
        <extracomment>stroke.flow</extracomment>
        <translation>流量</translation>
    </message>
    <message>
        <source>How much one stroke paints. Strokes add up.</source>
        <extracomment>stroke.flow</extracomment>
        <translation>每一笔的涂抹量。多笔会累加。</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>stroke.erase</extracomment>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Takes paint away. Alt does so while it is held.</source>
        <extracomment>stroke.erase</extracomment>
        <translation>擦去已涂抹的区域。按住 Alt 也可擦除。</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>spot.mode</extracomment>
        <translation>模式</translation>
    </message>
    <message>
        <source>Healing takes the source&apos;s texture, and the tone and colour around the spot. Cloning copies the source as it is.</source>
        <extracomment>spot.mode</extracomment>
        <translation>“修复”采用来源的纹理及修复点周围的影调和颜色。“仿制”原样复制来源。</translation>
    </message>
    <message>
        <source>Heal</source>
        <extracomment>spot.mode</extracomment>
        <translation>修复</translation>
    </message>
    <message>
        <source>Clone</source>
        <extracomment>spot.mode</extracomment>
        <translation>仿制</translation>
    </message>
    <message>
        <source>How much of the spot is its soft edge.</source>
        <extracomment>spot.feather</extracomment>
        <translation>柔边在修复点中所占的比例。</translation>
    </message>
    <message>
        <source>Lower it to weaken a wrinkle, and not remove it.</source>
        <extracomment>spot.opacity</extracomment>
        <translation>调低可淡化皱纹而不完全去除。</translation>
    </message>
    <message>
        <source>No look</source>
        <extracomment>preset</extracomment>
        <translation>无风格</translation>
    </message>
    <message>
        <source>Takes away what the other built-in presets set.</source>
        <extracomment>preset</extracomment>
        <translation>清除其他内置预设所做的设置。</translation>
    </message>
    <message>
        <source>Crisp</source>
        <extracomment>preset</extracomment>
        <translation>明快</translation>
    </message>
    <message>
        <source>More contrast and a slightly deeper sky, with true colours.</source>
        <extracomment>preset</extracomment>
        <translation>对比度更高，天空略深，色彩真实。</translation>
    </message>
    <message>
        <source>Vivid</source>
        <extracomment>preset</extracomment>
        <translation>鲜艳</translation>
    </message>
    <message>
        <source>Rich greens and blues, as on slide film. Skin is spared.</source>
        <extracomment>preset</extracomment>
        <translation>浓郁的绿色和蓝色，如同反转片。肤色不受影响。</translation>
    </message>
    <message>
        <source>Soft portrait</source>
        <extracomment>preset</extracomment>
        <translation>柔和人像</translation>
    </message>
    <message>
        <source>Light, warm skin and gentle contrast, with quiet surroundings.</source>
        <extracomment>preset</extracomment>
        <translation>肤色明亮温暖，对比柔和，环境淡雅。</translation>
    </message>
    <message>
        <source>Golden hour</source>
        <extracomment>preset</extracomment>
        <translation>黄金时刻</translation>
    </message>
    <message>
        <source>The warmth of a low sun.</source>
        <extracomment>preset</extracomment>
        <translation>斜阳的暖意。</translation>
    </message>
    <message>
        <source>Cool morning</source>
        <extracomment>preset</extracomment>
        <translation>清冷早晨</translation>
    </message>
    <message>
        <source>Pale, airy and a little blue.</source>
        <extracomment>preset</extracomment>
        <translation>淡雅通透，略带蓝调。</translation>
    </message>
    <message>
        <source>Teal and orange</source>
        <extracomment>preset</extracomment>
        <translation>青橙</translation>
    </message>
    <message>
        <source>Warm skin and lights against teal shadows, as in the cinema.</source>
        <extracomment>preset</extracomment>
        <translation>温暖的肤色和灯光衬以青色阴影，如同电影。</translation>
    </message>
    <message>
        <source>Faded film</source>
        <extracomment>preset</extracomment>
        <translation>褪色胶片</translation>
    </message>
    <message>
        <source>Lifted blacks, creamy whites and fine grain, like an old colour print.</source>
        <extracomment>preset</extracomment>
        <translation>黑色提亮，白色泛乳黄，颗粒细腻，如同旧彩照。</translation>
    </message>
    <message>
        <source>Deep forest</source>
        <extracomment>preset</extracomment>
        <translation>幽深森林</translation>
    </message>
    <message>
        <source>Dark, muted greens, among which warm colours stand out.</source>
        <extracomment>preset</extracomment>
        <translation>深沉低饱和的绿色，衬托出暖色。</translation>
    </message>
    <message>
        <source>Mono, classic</source>
        <extracomment>preset</extracomment>
        <translation>黑白：经典</translation>
    </message>
    <message>
        <source>Black and white with a full range of greys, as through a yellow filter.</source>
        <extracomment>preset</extracomment>
        <translation>灰阶丰富的黑白，如同加了黄色滤镜。</translation>
    </message>
    <message>
        <source>Mono, red filter</source>
        <extracomment>preset</extracomment>
        <translation>黑白：红色滤镜</translation>
    </message>
    <message>
        <source>Black and white with dark skies and bright skin.</source>
        <extracomment>preset</extracomment>
        <translation>天空深暗、肤色明亮的黑白。</translation>
    </message>
    <message>
        <source>Mono, press</source>
        <extracomment>preset</extracomment>
        <translation>黑白：纪实</translation>
    </message>
    <message>
        <source>Hard, grainy black and white, like pushed film.</source>
        <extracomment>preset</extracomment>
        <translation>硬朗、粗颗粒的黑白，如同迫冲胶片。</translation>
    </message>
    <message>
        <source>Mono, sepia</source>
        <extracomment>preset</extracomment>
        <translation>黑白：棕褐</translation>
    </message>
    <message>
        <source>A soft, brown-toned print.</source>
        <extracomment>preset</extracomment>
        <translation>柔和的棕色调相片。</translation>
    </message>
    <message>
        <source>Full-size JPEG</source>
        <extracomment>export preset</extracomment>
        <translation>全尺寸 JPEG</translation>
    </message>
    <message>
        <source>Web</source>
        <extracomment>export preset</extracomment>
        <translation>网页</translation>
    </message>
    <message>
        <source>TIFF for editing</source>
        <extracomment>export preset</extracomment>
        <translation>供编辑的 TIFF</translation>
    </message>
    <message>
        <source>Adobe RGB (compatible)</source>
        <extracomment>colour space</extracomment>
        <translation>Adobe RGB（兼容）</translation>
    </message>
    <message>
        <source>Rec. 2020</source>
        <extracomment>colour space</extracomment>
        <translation>Rec. 2020</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is one value too many</source>
        <extracomment>cube_file</extracomment>
        <translation>“{}”是多余的值</translation>
    </message>
    <message>
        <source>is not a .cube file: it has no LUT_1D_SIZE or LUT_3D_SIZE</source>
        <extracomment>cube_file</extracomment>
        <translation>不是 .cube 文件：缺少 LUT_1D_SIZE 或 LUT_3D_SIZE</translation>
    </message>
    <message>
        <source>has {} rows of values, where its size calls for {}</source>
        <extracomment>cube_file</extracomment>
        <translation>有 {} 行数值，但按其大小应有 {} 行</translation>
    </message>
    <message>
        <source>its range of inputs is empty</source>
        <extracomment>cube_file</extracomment>
        <translation>其输入范围为空</translation>
    </message>
    <message>
        <source>the keyword {} is not supported</source>
        <extracomment>cube_file</extracomment>
        <translation>不支持关键字 {}</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <extracomment>cube_file</extracomment>
        <translation>缺少一个数字</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number up to {}, such as 0.25</source>
        <extracomment>cube_file</extracomment>
        <translation>“{}”不是 {} 以内的数字（如 0.25）</translation>
    </message>
    <message>
        <source>the size must be a whole number from 2 to {}, not {}</source>
        <extracomment>cube_file</extracomment>
        <translation>大小必须是 2 到 {} 的整数，不能是 {}</translation>
    </message>
    <message>
        <source>is in UTF-16; save it as UTF-8</source>
        <extracomment>cube_file</extracomment>
        <translation>采用 UTF-16 编码；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <extracomment>cube_file</extracomment>
        <translation>第 {} 行：{}</translation>
    </message>
    <message>
        <source>is not a DCP camera profile</source>
        <extracomment>dcp</extracomment>
        <translation>不是 DCP 相机配置文件</translation>
    </message>
    <message>
        <source>is {}x{}, but a Hald LUT&apos;s sides are the cube of a number, such as 512x512</source>
        <extracomment>lut</extracomment>
        <translation>尺寸为 {}x{}，但 Hald LUT 的边长应为某数的立方，如 512x512</translation>
    </message>
    <message>
        <source>a Hald LUT must be RGB or grey, with 8 or 16 bits</source>
        <extracomment>lut</extracomment>
        <translation>Hald LUT 必须是 8 位或 16 位的 RGB 或灰度图像</translation>
    </message>
    <message>
        <source>CPU ({}, 1 thread)</source>
        <extracomment>cpu_backend</extracomment>
        <translation>CPU（{}，1 线程）</translation>
    </message>
    <message>
        <source>CPU ({}, {} threads)</source>
        <extracomment>cpu_backend</extracomment>
        <translation>CPU（{}，{} 线程）</translation>
    </message>
    <message>
        <source>it is not available</source>
        <extracomment>discovery</extracomment>
        <translation>该设备不可用</translation>
    </message>
    <message>
        <source>its driver has no compiler</source>
        <extracomment>discovery</extracomment>
        <translation>其驱动程序没有编译器</translation>
    </message>
    <message>
        <source>it lacks OpenCL C 1.2</source>
        <extracomment>discovery</extracomment>
        <translation>不支持 OpenCL C 1.2</translation>
    </message>
    <message>
        <source>its work-groups are too small</source>
        <extracomment>discovery</extracomment>
        <translation>其工作组太小</translation>
    </message>
    <message>
        <source>it has too little local memory</source>
        <extracomment>discovery</extracomment>
        <translation>其局部内存太少</translation>
    </message>
    <message>
        <source>it is big-endian</source>
        <extracomment>discovery</extracomment>
        <translation>该设备采用大端字节序</translation>
    </message>
    <message>
        <source>its driver does not describe it ({} gave {})</source>
        <extracomment>discovery</extracomment>
        <translation>其驱动程序未提供设备信息（{} 返回 {}）</translation>
    </message>
    <message>
        <source>an error of the driver&apos;s own, number {}</source>
        <extracomment>errors</extracomment>
        <translation>驱动程序自定义的错误，编号 {}</translation>
    </message>
    <message>
        <source>the device is no longer listed</source>
        <extracomment>opencl_backend</extracomment>
        <translation>该设备已不在列表中</translation>
    </message>
    <message>
        <source>Own primaries</source>
        <extracomment>coded_color</extracomment>
        <translation>自定义原色</translation>
    </message>
    <message>
        <source>{}, gamma {:.2g}</source>
        <extracomment>coded_color</extracomment>
        <translation>{}，伽马 {:.2g}</translation>
    </message>
    <message>
        <source>That spot is grey. Start on a colour.</source>
        <extracomment>hue_bands</extracomment>
        <translation>该处是灰色。请从有颜色的地方开始。</translation>
    </message>
    <message>
        <source>is neither an ICC file nor one of {}</source>
        <extracomment>output_space</extracomment>
        <translation>既不是 ICC 文件，也不是 {} 之一</translation>
    </message>
    <message>
        <source>is not an ICC profile</source>
        <extracomment>output_space</extracomment>
        <translation>不是 ICC 配置文件</translation>
    </message>
    <message>
        <source>is not an RGB profile, and only RGB pictures can be made</source>
        <extracomment>output_space</extracomment>
        <translation>不是 RGB 配置文件，而本程序只能生成 RGB 图像</translation>
    </message>
    <message>
        <source>is a damaged profile, or one for input only</source>
        <extracomment>output_space</extracomment>
        <translation>配置文件已损坏，或仅适用于输入</translation>
    </message>
    <message>
        <source>{} s left</source>
        <extracomment>pace</extracomment>
        <translation>剩余 {} 秒</translation>
    </message>
    <message>
        <source>{} min left</source>
        <extracomment>pace</extracomment>
        <translation>剩余 {} 分钟</translation>
    </message>
    <message>
        <source>{:.1f} h left</source>
        <extracomment>pace</extracomment>
        <translation>剩余 {:.1f} 小时</translation>
    </message>
    <message>
        <source>a snapshot needs a name</source>
        <extracomment>document</extracomment>
        <translation>快照需要名称</translation>
    </message>
    <message>
        <source>the name {} is taken</source>
        <extracomment>document</extracomment>
        <translation>名称 {} 已被占用</translation>
    </message>
    <message>
        <source>{} can be used only once</source>
        <extracomment>document</extracomment>
        <translation>{} 只能使用一次</translation>
    </message>
    <message>
        <source>{} is not a duplicate, so it cannot be removed</source>
        <extracomment>document</extracomment>
        <translation>{} 不是副本，无法移除</translation>
    </message>
    <message>
        <source>{} is not a duplicate, so it cannot be renamed</source>
        <extracomment>document</extracomment>
        <translation>{} 不是副本，无法重命名</translation>
    </message>
    <message>
        <source>a name cannot be empty, or have an equals sign</source>
        <extracomment>document</extracomment>
        <translation>名称不能为空，也不能含有等号</translation>
    </message>
    <message>
        <source>the history has no step {}</source>
        <extracomment>document</extracomment>
        <translation>历史记录中没有步骤 {}</translation>
    </message>
    <message>
        <source>the history has no snapshot {}</source>
        <extracomment>document</extracomment>
        <translation>历史记录中没有快照 {}</translation>
    </message>
    <message>
        <source>{} does not apply to this photo</source>
        <extracomment>document</extracomment>
        <translation>{} 不适用于此照片</translation>
    </message>
    <message>
        <source>this version does not know {}: it is kept, but has no effect</source>
        <extracomment>edit</extracomment>
        <translation>此版本无法识别 {}：已保留，但不起作用</translation>
    </message>
    <message>
        <source>{} was set by a later version, and may look different</source>
        <extracomment>edit</extracomment>
        <translation>{} 由更高版本设置，效果可能不同</translation>
    </message>
    <message>
        <source>{} is kept, but has no effect: {}</source>
        <extracomment>edit</extracomment>
        <translation>{} 已保留，但不起作用：{}</translation>
    </message>
    <message>
        <source>{}.offsets must be an object, in braces</source>
        <extracomment>edit_file</extracomment>
        <translation>{}.offsets 必须是用花括号括起的对象</translation>
    </message>
    <message>
        <source>{}.offsets.{}: only a slider can be moved, and only by a number</source>
        <extracomment>edit_file</extracomment>
        <translation>{}.offsets.{}：只能偏移滑块，且偏移量必须是数字</translation>
    </message>
    <message>
        <source>not carried over: {}</source>
        <extracomment>edit_file</extracomment>
        <translation>未沿用：{}</translation>
    </message>
    <message>
        <source>{} cannot be named {}: a copy of {} has that name</source>
        <extracomment>edit_file</extracomment>
        <translation>{} 不能命名为 {}：{} 的一个副本已使用该名称</translation>
    </message>
    <message>
        <source>has a step without an id of its own</source>
        <extracomment>history</extracomment>
        <translation>有一个步骤没有唯一的 id</translation>
    </message>
    <message>
        <source>lacks the step {}, which {} follows</source>
        <extracomment>history</extracomment>
        <translation>缺少步骤 {}，它是 {} 的上一步</translation>
    </message>
    <message>
        <source>{} on</source>
        <extracomment>names</extracomment>
        <translation>开启{}</translation>
    </message>
    <message>
        <source>{} off</source>
        <extracomment>names</extracomment>
        <translation>关闭{}</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>names</extracomment>
        <translation>无</translation>
    </message>
    <message>
        <source>{}, Delete</source>
        <extracomment>names</extracomment>
        <translation>{}，删除</translation>
    </message>
    <message>
        <source>Reset all</source>
        <extracomment>names</extracomment>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Reset {}</source>
        <extracomment>names</extracomment>
        <translation>重置{}</translation>
    </message>
    <message>
        <source>Add {}</source>
        <extracomment>names</extracomment>
        <translation>添加{}</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <extracomment>names</extracomment>
        <translation>移除{}</translation>
    </message>
    <message>
        <source>Rename to {}</source>
        <extracomment>names</extracomment>
        <translation>重命名为“{}”</translation>
    </message>
    <message>
        <source>Apply settings</source>
        <extracomment>names</extracomment>
        <translation>应用设置</translation>
    </message>
    <message>
        <source>Preset: {}</source>
        <extracomment>names</extracomment>
        <translation>预设：{}</translation>
    </message>
    <message>
        <source>Changed outside Calotype</source>
        <extracomment>names</extracomment>
        <translation>在 Calotype 之外更改</translation>
    </message>
    <message>
        <source>Auto</source>
        <extracomment>names</extracomment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>names</extracomment>
        <translation>更改</translation>
    </message>
    <message>
        <source>there is no preset &quot;{}&quot;; the presets are {}</source>
        <extracomment>preset_library</extracomment>
        <translation>没有预设“{}”；现有预设为 {}</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <extracomment>preset_library</extracomment>
        <translation>预设需要名称</translation>
    </message>
    <message>
        <source>that name is too long for a preset</source>
        <extracomment>preset_library</extracomment>
        <translation>该预设名称太长</translation>
    </message>
    <message>
        <source>a preset&apos;s name is that of its file, so it cannot start with a dot or hold a slash</source>
        <extracomment>preset_library</extracomment>
        <translation>预设名称即其文件名，因此不能以点开头或含有斜杠</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is the name of a built-in preset</source>
        <extracomment>preset_library</extracomment>
        <translation>“{}”是内置预设的名称</translation>
    </message>
    <message>
        <source>was not saved, since it could not be used: {}</source>
        <extracomment>preset_library</extracomment>
        <translation>因无法使用而未保存：{}</translation>
    </message>
    <message>
        <source>cannot be read, so it is not replaced; choose another name</source>
        <extracomment>preset_library</extracomment>
        <translation>无法读取，因此未替换；请换一个名称</translation>
    </message>
    <message>
        <source>there is a preset &quot;{}&quot; already</source>
        <extracomment>preset_library</extracomment>
        <translation>已存在预设“{}”</translation>
    </message>
    <message>
        <source>{}.{}= needs a slider and a number, as in exposure.ev+=0.3</source>
        <extracomment>setting</extracomment>
        <translation>{}.{}= 需要滑块和数字，如 exposure.ev+=0.3</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not MODULE.KEY=VALUE, such as exposure.ev=0.7</source>
        <extracomment>setting</extracomment>
        <translation>“{}”不符合 MODULE.KEY=VALUE 格式（如 exposure.ev=0.7）</translation>
    </message>
    <message>
        <source>{}.enabled takes true or false, not &quot;{}&quot;</source>
        <extracomment>setting</extracomment>
        <translation>{}.enabled 应为 true 或 false，不能是“{}”</translation>
    </message>
    <message>
        <source>would be larger than the limit of {} MB</source>
        <extracomment>sidecar</extracomment>
        <translation>将超过 {} MB 的上限</translation>
    </message>
    <message>
        <source>its edit is kept in {}</source>
        <extracomment>sidecar</extracomment>
        <translation>其编辑保存在 {}</translation>
    </message>
    <message>
        <source>another program has locked its folder</source>
        <extracomment>sidecar</extracomment>
        <translation>其文件夹已被其他程序锁定</translation>
    </message>
    <message>
        <source>the edit could not be saved: {}; and {}</source>
        <extracomment>sidecar</extracomment>
        <translation>无法保存编辑：{}；且 {}</translation>
    </message>
    <message>
        <source>{}; the edit is kept in {}</source>
        <extracomment>sidecar</extracomment>
        <translation>{}；编辑已保存在 {}</translation>
    </message>
    <message>
        <source>{} must be an object, in braces</source>
        <extracomment>stored_file</extracomment>
        <translation>{} 必须是用花括号括起的对象</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be text, in quotes</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; 必须是用引号括起的文本</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be true or false</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; 必须是 true 或 false</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be a whole number from 1 on, without quotes</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; 必须是不小于 1 的整数，不带引号</translation>
    </message>
    <message>
        <source>&quot;{}&quot; must be a list, in brackets</source>
        <extracomment>stored_file</extracomment>
        <translation>&quot;{}&quot; 必须是用方括号括起的列表</translation>
    </message>
    <message>
        <source>each module</source>
        <extracomment>stored_file</extracomment>
        <translation>每个模块</translation>
    </message>
    <message>
        <source>each module needs an &quot;id&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>每个模块都需要 &quot;id&quot;</translation>
    </message>
    <message>
        <source>lists {} twice; give the second another &quot;name&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>重复列出了 {}；请为第二个指定不同的 &quot;name&quot;</translation>
    </message>
    <message>
        <source>each step</source>
        <extracomment>stored_file</extracomment>
        <translation>每个步骤</translation>
    </message>
    <message>
        <source>each snapshot</source>
        <extracomment>stored_file</extracomment>
        <translation>每个快照</translation>
    </message>
    <message>
        <source>each snapshot needs an &quot;id&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>每个快照都需要 &quot;id&quot;</translation>
    </message>
    <message>
        <source>has a history without steps</source>
        <extracomment>stored_file</extracomment>
        <translation>历史记录中没有步骤</translation>
    </message>
    <message>
        <source>lacks its current step, {}</source>
        <extracomment>stored_file</extracomment>
        <translation>缺少当前步骤 {}</translation>
    </message>
    <message>
        <source>is empty</source>
        <extracomment>stored_file</extracomment>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>the whole file</source>
        <extracomment>stored_file</extracomment>
        <translation>整个文件</translation>
    </message>
    <message>
        <source>has format {}, and needs a later release of Calotype</source>
        <extracomment>stored_file</extracomment>
        <translation>格式为 {}，需要更高版本的 Calotype</translation>
    </message>
    <message>
        <source>is not an edit: it has no list of &quot;modules&quot;</source>
        <extracomment>stored_file</extracomment>
        <translation>不是编辑文件：缺少 &quot;modules&quot; 列表</translation>
    </message>
    <message>
        <source>there is no module &quot;{}&quot;; the modules are {}</source>
        <extracomment>validation</extracomment>
        <translation>没有模块“{}”；现有模块为 {}</translation>
    </message>
    <message>
        <source>{} has no parameter &quot;{}&quot;, nor any other</source>
        <extracomment>validation</extracomment>
        <translation>{} 没有参数“{}”，也没有其他参数</translation>
    </message>
    <message>
        <source>{} has no parameter &quot;{}&quot;; it has {}</source>
        <extracomment>validation</extracomment>
        <translation>{} 没有参数“{}”；其参数为 {}</translation>
    </message>
    <message>
        <source>{} cannot be named {}, which is another module</source>
        <extracomment>validation</extracomment>
        <translation>{} 不能命名为 {}，这是另一个模块的名称</translation>
    </message>
    <message>
        <source>{} can be used only once, so it takes no other name</source>
        <extracomment>validation</extracomment>
        <translation>{} 只能使用一次，因此不能另取名称</translation>
    </message>
    <message>
        <source>{} cannot be switched off</source>
        <extracomment>validation</extracomment>
        <translation>{} 无法关闭</translation>
    </message>
    <message>
        <source>{}.{} takes {}, not {}</source>
        <extracomment>validation</extracomment>
        <translation>{}.{} 应为 {}，不能是 {}</translation>
    </message>
    <message>
        <source>{}.mask must be an object, in braces</source>
        <extracomment>validation</extracomment>
        <translation>{}.mask 必须是用花括号括起的对象</translation>
    </message>
    <message>
        <source>{} works on the whole picture, and takes no mask</source>
        <extracomment>validation</extracomment>
        <translation>{} 作用于整个画面，不能使用蒙版</translation>
    </message>
    <message>
        <source>{} has the field &quot;{}&quot;; the fields are id, name, enabled, version, params, offsets, mask</source>
        <extracomment>validation</extracomment>
        <translation>{} 含有字段 &quot;{}&quot;；可用字段为 id、name、enabled、version、params、offsets、mask</translation>
    </message>
    <message>
        <source>version {} of {} needs a later release; this one has version {}</source>
        <extracomment>validation</extracomment>
        <translation>{1} 的第 {0} 版需要更高版本的程序；当前支持第 {2} 版</translation>
    </message>
    <message>
        <source>is nested more than {} levels deep</source>
        <extracomment>value_json</extracomment>
        <translation>嵌套超过 {} 层</translation>
    </message>
    <message>
        <source>gives {} twice in one object; keep one of them</source>
        <extracomment>value_json</extracomment>
        <translation>同一对象中出现了两次 {}；请只保留一个</translation>
    </message>
    <message>
        <source>is not valid JSON: {}</source>
        <extracomment>value_json</extracomment>
        <translation>不是有效的 JSON：{}</translation>
    </message>
    <message>
        <source>must be an object, in braces</source>
        <extracomment>value_json</extracomment>
        <translation>必须是用花括号括起的对象</translation>
    </message>
    <message>
        <source>the quality is from 1 to 100, not {}</source>
        <extracomment>export</extracomment>
        <translation>品质应为 1 到 100，不能是 {}</translation>
    </message>
    <message>
        <source>the size must be at least 1x1</source>
        <extracomment>export</extracomment>
        <translation>尺寸至少须为 1x1</translation>
    </message>
    <message>
        <source>the ppi is from 1 to {}, not {}</source>
        <extracomment>export</extracomment>
        <translation>ppi 应为 1 到 {}，不能是 {}</translation>
    </message>
    <message>
        <source>a print needs a width and a height</source>
        <extracomment>export</extracomment>
        <translation>打印需要宽度和高度</translation>
    </message>
    <message>
        <source>is the original, which is never overwritten</source>
        <extracomment>export</extracomment>
        <translation>是原片，绝不会被覆盖</translation>
    </message>
    <message>
        <source>already exists</source>
        <extracomment>export</extracomment>
        <translation>已存在</translation>
    </message>
    <message>
        <source>its folder cannot be made: {}</source>
        <extracomment>export</extracomment>
        <translation>无法创建其文件夹：{}</translation>
    </message>
    <message>
        <source>is an input, and an input is never overwritten</source>
        <extracomment>export</extracomment>
        <translation>是输入文件，绝不会被覆盖</translation>
    </message>
    <message>
        <source>{} cannot hold the picture&apos;s transparency, so it was left out.</source>
        <extracomment>export</extracomment>
        <translation>{} 无法保存图像的透明度，已将其舍弃。</translation>
    </message>
    <message>
        <source>has the unknown setting &quot;{}&quot;</source>
        <extracomment>export_presets</extracomment>
        <translation>含有未知设置 &quot;{}&quot;</translation>
    </message>
    <message>
        <source>&quot;{}&quot; cannot be {}</source>
        <extracomment>export_presets</extracomment>
        <translation>&quot;{}&quot; 不能是 {}</translation>
    </message>
    <message>
        <source>there is no export preset &quot;{}&quot;; the presets are {}</source>
        <extracomment>export_presets</extracomment>
        <translation>没有导出预设“{}”；现有预设为 {}</translation>
    </message>
    <message>
        <source>the print would have {:.0f}x{:.0f} pixels, and the limits are {} a side and {} MP; lower its ppi</source>
        <extracomment>print</extracomment>
        <translation>打印图像将达到 {:.0f}x{:.0f} 像素，而上限为每边 {} 像素、共 {} MP；请降低 ppi</translation>
    </message>
    <message>
        <source>a watermark&apos;s size is from 1 to {}, and its opacity from 1 to 100</source>
        <extracomment>watermark</extracomment>
        <translation>水印大小应为 1 到 {}，不透明度应为 1 到 100</translation>
    </message>
    <message>
        <source>is XMP without settings from Lightroom, Camera Raw, darktable or digiKam</source>
        <extracomment>foreign_edit</extracomment>
        <translation>是 XMP，但不含 Lightroom、Camera Raw、darktable 或 digiKam 的设置</translation>
    </message>
    <message>
        <source>its edit needs {}</source>
        <extracomment>context</extracomment>
        <translation>其编辑需要 {}</translation>
    </message>
    <message>
        <source>is a raw that is damaged, cut off, or of a kind that cannot be read. {}</source>
        <extracomment>decode</extracomment>
        <translation>RAW 已损坏、不完整，或属于无法读取的类型。{}</translation>
    </message>
    <message>
        <source>is raw YUV, so its format and size must be given</source>
        <extracomment>decode</extracomment>
        <translation>是原始 YUV，必须指定格式和尺寸</translation>
    </message>
    <message>
        <source>is not a raw, JPEG, PNG, TIFF or PFM file, nor WebP, AVIF, HEIF, JPEG XL or OpenEXR</source>
        <extracomment>decode</extracomment>
        <translation>不是 RAW、JPEG、PNG、TIFF 或 PFM 文件，也不是 WebP、AVIF、HEIF、JPEG XL 或 OpenEXR</translation>
    </message>
    <message>
        <source>needs more memory than there is</source>
        <extracomment>decode</extracomment>
        <translation>所需内存超过可用内存</translation>
    </message>
    <message>
        <source>holds no JPEG</source>
        <extracomment>decode</extracomment>
        <translation>不含 JPEG</translation>
    </message>
    <message>
        <source>Embedded JPEG</source>
        <extracomment>decode</extracomment>
        <translation>内嵌 JPEG</translation>
    </message>
    <message>
        <source>This is the JPEG that the camera put in the raw, and not its sensor data.</source>
        <extracomment>decode</extracomment>
        <translation>这是相机嵌入 RAW 的 JPEG，而非传感器数据。</translation>
    </message>
    <message>
        <source>only RGB pictures of at least one pixel can be written</source>
        <extracomment>encode</extracomment>
        <translation>只能写入至少含一个像素的 RGB 图像</translation>
    </message>
    <message>
        <source>the quality is {}, and must be from 1 to 100</source>
        <extracomment>encode</extracomment>
        <translation>品质为 {}，但必须在 1 到 100 之间</translation>
    </message>
    <message>
        <source>the alpha channel does not suit the picture or its format</source>
        <extracomment>encode</extracomment>
        <translation>Alpha 通道与图像或其格式不匹配</translation>
    </message>
    <message>
        <source>{}: the name must end in one of {}</source>
        <extracomment>encode</extracomment>
        <translation>{}：名称必须以 {} 之一结尾</translation>
    </message>
    <message>
        <source>{}: {} cannot be written with a depth of {}, only with {}</source>
        <extracomment>encode</extracomment>
        <translation>{}：{} 不能以 {} 位深度写入，只支持 {}</translation>
    </message>
    <message>
        <source>{}: {} cannot hold an ICC profile; name a colour space</source>
        <extracomment>encode</extracomment>
        <translation>{}：{} 无法包含 ICC 配置文件；请指定色彩空间</translation>
    </message>
    <message>
        <source>{} is too large for this format, and was left out.</source>
        <extracomment>export_metadata</extracomment>
        <translation>{} 对此格式而言过大，已舍弃。</translation>
    </message>
    <message>
        <source>Some metadata could not be carried over: {}</source>
        <extracomment>export_metadata</extracomment>
        <translation>部分元数据无法保留：{}</translation>
    </message>
    <message>
        <source>its XMP sidecar breaks the rules of XMP</source>
        <extracomment>source_metadata</extracomment>
        <translation>其 XMP 附属文件不符合 XMP 规范</translation>
    </message>
    <message>
        <source>The file&apos;s own lens correction cannot be used.</source>
        <extracomment>dng_extras</extracomment>
        <translation>无法使用文件自带的镜头校正。</translation>
    </message>
    <message>
        <source>The file&apos;s colour profile is damaged, so colours may be a little off.</source>
        <extracomment>dng_extras</extracomment>
        <translation>文件的色彩配置文件已损坏，颜色可能略有偏差。</translation>
    </message>
    <message>
        <source>The file&apos;s gain map cannot be used, so the corners may be dark or tinted.</source>
        <extracomment>dng_extras</extracomment>
        <translation>无法使用文件的增益图，四角可能发暗或偏色。</translation>
    </message>
    <message>
        <source>the gain map is damaged, or of a rare shape</source>
        <extracomment>dng_gain_map</extracomment>
        <translation>增益图已损坏，或结构少见</translation>
    </message>
    <message>
        <source>the lens correction is damaged, or of a rare shape</source>
        <extracomment>dng_lens</extracomment>
        <translation>镜头校正数据已损坏，或结构少见</translation>
    </message>
    <message>
        <source>an opcode is cut off</source>
        <extracomment>dng_opcodes</extracomment>
        <translation>有一个操作码不完整</translation>
    </message>
    <message>
        <source>one of its colour matrices makes no sense</source>
        <extracomment>dng_profile</extracomment>
        <translation>其中一个色彩矩阵无效</translation>
    </message>
    <message>
        <source>one of its colour tables makes no sense</source>
        <extracomment>dng_profile</extracomment>
        <translation>其中一个色彩表无效</translation>
    </message>
    <message>
        <source>it has no colour matrix</source>
        <extracomment>dng_profile</extracomment>
        <translation>没有色彩矩阵</translation>
    </message>
    <message>
        <source>This camera&apos;s colours are not known, so those of a typical camera are used. {}.</source>
        <extracomment>raw_color</extracomment>
        <translation>此相机的色彩特性未知，因此采用典型相机的色彩。{}。</translation>
    </message>
    <message>
        <source>The file has no white balance, so daylight is used.</source>
        <extracomment>raw_color</extracomment>
        <translation>文件没有白平衡信息，因此采用日光。</translation>
    </message>
    <message>
        <source>is a floating-point DNG, which LibRaw {} cannot read</source>
        <extracomment>raw_file</extracomment>
        <translation>是浮点 DNG，LibRaw {} 无法读取</translation>
    </message>
    <message>
        <source>its sensor data cannot be decoded</source>
        <extracomment>raw_file</extracomment>
        <translation>无法解码其传感器数据</translation>
    </message>
    <message>
        <source>is a kind of raw that LibRaw {} cannot read. {}</source>
        <extracomment>raw_file</extracomment>
        <translation>是 LibRaw {} 无法读取的 RAW 类型。{}</translation>
    </message>
    <message>
        <source>its white level is not above its black level</source>
        <extracomment>raw_reader</extracomment>
        <translation>其白电平不高于黑电平</translation>
    </message>
    <message>
        <source>Raw (linear)</source>
        <extracomment>raw_reader</extracomment>
        <translation>RAW（线性）</translation>
    </message>
    <message>
        <source>Raw (Bayer)</source>
        <extracomment>raw_reader</extracomment>
        <translation>RAW（拜耳）</translation>
    </message>
    <message>
        <source>Raw (X-Trans)</source>
        <extracomment>raw_reader</extracomment>
        <translation>RAW（X-Trans）</translation>
    </message>
    <message>
        <source>Raw (monochrome)</source>
        <extracomment>raw_reader</extracomment>
        <translation>RAW（单色）</translation>
    </message>
    <message>
        <source>Raw (interpolated)</source>
        <extracomment>raw_reader</extracomment>
        <translation>RAW（已插值）</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>raw_reader</extracomment>
        <translation>相机</translation>
    </message>
    <message>
        <source>Some of the sensor data is damaged, so parts of the picture may be wrong.</source>
        <extracomment>raw_reader</extracomment>
        <translation>部分传感器数据已损坏，画面局部可能有误。</translation>
    </message>
    <message>
        <source>For a very recent camera, convert the file to DNG</source>
        <extracomment>recent_cameras</extracomment>
        <translation>如果是最新款相机，请将文件转换为 DNG</translation>
    </message>
    <message>
        <source>For a recent camera, use the portable archive, or build with ./run --current-libraries</source>
        <extracomment>recent_cameras</extracomment>
        <translation>如果是较新的相机，请使用便携版，或用 ./run --current-libraries 构建</translation>
    </message>
    <message>
        <source>is cut off: the file ends before its tags do</source>
        <extracomment>tiff_directory</extracomment>
        <translation>不完整：文件在标签结束前中断</translation>
    </message>
    <message>
        <source>one of its tags is far too long</source>
        <extracomment>tiff_directory</extracomment>
        <translation>其中一个标签过长</translation>
    </message>
    <message>
        <source>is too large: the limit for AVIF is {} megapixels and {} pixels a side</source>
        <extracomment>avif_reader</extracomment>
        <translation>过大：AVIF 的上限为 {} 百万像素、每边 {} 像素</translation>
    </message>
    <message>
        <source>CMYK, without a profile</source>
        <extracomment>developed_photo</extracomment>
        <translation>CMYK，无配置文件</translation>
    </message>
    <message>
        <source>The picture is CMYK with no usable colour profile, so its colours are a guess.</source>
        <extracomment>developed_photo</extracomment>
        <translation>图像为 CMYK 且没有可用的色彩配置文件，因此颜色是推测的。</translation>
    </message>
    <message>
        <source>The embedded colour profile cannot be used, so {} is assumed.</source>
        <extracomment>developed_photo</extracomment>
        <translation>无法使用嵌入的色彩配置文件，因此假定为 {}。</translation>
    </message>
    <message>
        <source>The picture&apos;s extra channels are ignored.</source>
        <extracomment>developed_photo</extracomment>
        <translation>已忽略图像的额外通道。</translation>
    </message>
    <message>
        <source>is a kind of OpenEXR that cannot be read: it has no R, G, B or Y channel</source>
        <extracomment>exr_reader</extracomment>
        <translation>是无法读取的 OpenEXR 类型：没有 R、G、B 或 Y 通道</translation>
    </message>
    <message>
        <source>is damaged or cut off: {}</source>
        <extracomment>exr_reader</extracomment>
        <translation>已损坏或不完整：{}</translation>
    </message>
    <message>
        <source>is a kind of HEIF that cannot be read: {}</source>
        <extracomment>heif_reader</extracomment>
        <translation>是无法读取的 HEIF 类型：{}</translation>
    </message>
    <message>
        <source>it has {} channels</source>
        <extracomment>jpeg_reader</extracomment>
        <translation>含有 {} 个通道</translation>
    </message>
    <message>
        <source>is a kind of JPEG that cannot be read: {}</source>
        <extracomment>jpeg_reader</extracomment>
        <translation>是无法读取的 JPEG 类型：{}</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <extracomment>jxl_reader</extracomment>
        <translation>没有像素</translation>
    </message>
    <message>
        <source>is damaged or cut off: its pixels cannot be decoded</source>
        <extracomment>jxl_reader</extracomment>
        <translation>已损坏或不完整：无法解码其像素</translation>
    </message>
    <message>
        <source>it cannot be decoded</source>
        <extracomment>jxl_reader</extracomment>
        <translation>无法解码</translation>
    </message>
    <message>
        <source>has more metadata than the limit of {} MB</source>
        <extracomment>jxl_reader</extracomment>
        <translation>元数据超过 {} MB 的上限</translation>
    </message>
    <message>
        <source>its header is not that of a PFM file</source>
        <extracomment>pfm_reader</extracomment>
        <translation>其文件头不是 PFM 文件头</translation>
    </message>
    <message>
        <source>is too large: {} x {} pixels, and the limit is {} megapixels and {} a side</source>
        <extracomment>readers</extracomment>
        <translation>过大：{} x {} 像素，而上限为 {} 百万像素、每边 {} 像素</translation>
    </message>
    <message>
        <source>is cut off or damaged: it promises {} x {} pixels, far more than its {} bytes can hold</source>
        <extracomment>readers</extracomment>
        <translation>不完整或已损坏：声称有 {} x {} 像素，远超其 {} 字节所能容纳</translation>
    </message>
    <message>
        <source>is cut off: the file ends before the picture does</source>
        <extracomment>readers</extracomment>
        <translation>不完整：文件在图像结束前中断</translation>
    </message>
    <message>
        <source>is damaged: {}</source>
        <extracomment>readers</extracomment>
        <translation>已损坏：{}</translation>
    </message>
    <message>
        <source>is a kind of TIFF that cannot be read: {}</source>
        <extracomment>tiff_reader</extracomment>
        <translation>是无法读取的 TIFF 类型：{}</translation>
    </message>
    <message>
        <source>its {}-bit samples are not unsigned, or floats of 16, 32 or 64 bits</source>
        <extracomment>tiff_reader</extracomment>
        <translation>其 {} 位样本既不是无符号整数，也不是 16、32 或 64 位浮点数</translation>
    </message>
    <message>
        <source>its colours are not grey, RGB or CMYK</source>
        <extracomment>tiff_reader</extracomment>
        <translation>其颜色不是灰度、RGB 或 CMYK</translation>
    </message>
    <message>
        <source>it has no palette</source>
        <extracomment>tiff_reader</extracomment>
        <translation>没有调色板</translation>
    </message>
    <message>
        <source>its compression, number {}, is unknown</source>
        <extracomment>tiff_reader</extracomment>
        <translation>其压缩方式（编号 {}）未知</translation>
    </message>
    <message>
        <source>its header is not that of a WebP file</source>
        <extracomment>webp_reader</extracomment>
        <translation>其文件头不是 WebP 文件头</translation>
    </message>
    <message>
        <source>its pixels cannot be decoded</source>
        <extracomment>webp_reader</extracomment>
        <translation>无法解码其像素</translation>
    </message>
    <message>
        <source>cannot be written: {}</source>
        <extracomment>jpeg_writer</extracomment>
        <translation>无法写入：{}</translation>
    </message>
    <message>
        <source>cannot be written: the profile is too large for a JPEG</source>
        <extracomment>jpeg_writer</extracomment>
        <translation>无法写入：配置文件对 JPEG 而言过大</translation>
    </message>
    <message>
        <source>the JPEG XL encoder failed</source>
        <extracomment>jxl_writer</extracomment>
        <translation>JPEG XL 编码器出错</translation>
    </message>
    <message>
        <source>cannot be written: a TIFF holds at most 4 GB</source>
        <extracomment>tiff_writer</extracomment>
        <translation>无法写入：TIFF 最大为 4 GB</translation>
    </message>
    <message>
        <source>libwebp is of another version</source>
        <extracomment>webp_writer</extracomment>
        <translation>libwebp 版本不符</translation>
    </message>
    <message>
        <source>it is too large for WebP at this quality</source>
        <extracomment>webp_writer</extracomment>
        <translation>在此品质下超出 WebP 的大小上限</translation>
    </message>
    <message>
        <source>a {} has at most {} pixels a side</source>
        <extracomment>writers</extracomment>
        <translation>{} 每边最多 {} 像素</translation>
    </message>
    <message>
        <source>its &quot;pixels_hash&quot; is not 16 hexadecimal digits</source>
        <extracomment>baseline_pixels</extracomment>
        <translation>其 &quot;pixels_hash&quot; 不是 16 个十六进制数字</translation>
    </message>
    <message>
        <source>{} has been changed</source>
        <extracomment>baseline_pixels</extracomment>
        <translation>{} 已被更改</translation>
    </message>
    <message>
        <source>the baseline is {}x{}, and the picture is now {}x{}</source>
        <extracomment>baseline_pixels</extracomment>
        <translation>基线为 {}x{}，而当前图像为 {}x{}</translation>
    </message>
    <message>
        <source>the order</source>
        <extracomment>baseline_record</extracomment>
        <translation>顺序</translation>
    </message>
    <message>
        <source>is the baseline of another photo than {}</source>
        <extracomment>baseline_record</extracomment>
        <translation>是另一张照片的基线，不属于 {}</translation>
    </message>
    <message>
        <source>was saved with another edit: {} differs; use the same edit, or save a new baseline</source>
        <extracomment>baseline_record</extracomment>
        <translation>保存时使用了不同的编辑：{} 不同；请使用相同的编辑，或保存新基线</translation>
    </message>
    <message>
        <source>was saved with another --{}; use the same, or save a new baseline</source>
        <extracomment>baseline_record</extracomment>
        <translation>保存时使用了不同的 --{}；请使用相同的值，或保存新基线</translation>
    </message>
    <message>
        <source>there is no such baseline; --save-baseline makes one</source>
        <extracomment>baseline_record</extracomment>
        <translation>没有该基线；可用 --save-baseline 创建</translation>
    </message>
    <message>
        <source>is a baseline of format {}, and this version reads only format {}</source>
        <extracomment>baseline_record</extracomment>
        <translation>是格式为 {} 的基线，而此版本只能读取格式 {}</translation>
    </message>
    <message>
        <source>is a damaged baseline: {}</source>
        <extracomment>baseline_record</extracomment>
        <translation>基线已损坏：{}</translation>
    </message>
    <message>
        <source>its device is &quot;{}&quot;, and neither cpu nor opencl</source>
        <extracomment>baseline_record</extracomment>
        <translation>其设备为 &quot;{}&quot;，既不是 cpu 也不是 opencl</translation>
    </message>
    <message>
        <source>a &quot;{}&quot; is not a number from 0 on</source>
        <extracomment>baseline_record</extracomment>
        <translation>有一个 &quot;{}&quot; 不是非负数</translation>
    </message>
    <message>
        <source>it lists no {}</source>
        <extracomment>baseline_times</extracomment>
        <translation>未列出任何 {}</translation>
    </message>
    <message>
        <source>the CPU did the work of the OpenCL device</source>
        <extracomment>comparison</extracomment>
        <translation>OpenCL 设备的工作实际由 CPU 完成</translation>
    </message>
    <message>
        <source>the two pictures differ in size, so they cannot be compared</source>
        <extracomment>comparison</extracomment>
        <translation>两幅图像尺寸不同，无法比较</translation>
    </message>
    <message>
        <source>only pictures of floats can be compared</source>
        <extracomment>difference</extracomment>
        <translation>只能比较浮点图像</translation>
    </message>
    <message>
        <source>a picture of {}x{} cannot be compared with one of {}x{}</source>
        <extracomment>difference</extracomment>
        <translation>{}x{} 的图像无法与 {}x{} 的图像比较</translation>
    </message>
    <message>
        <source>noise cannot be added to a YUV frame: render it as a PNG first, or give a second frame as the reference</source>
        <extracomment>noise</extracomment>
        <translation>无法向 YUV 帧添加噪点：请先将其渲染为 PNG，或另外指定一帧作为参考</translation>
    </message>
    <message>
        <source>noise can be added only to a raw of whole numbers</source>
        <extracomment>noise</extracomment>
        <translation>只能向整数型 RAW 添加噪点</translation>
    </message>
    <message>
        <source>{} rests while {} is on, so a sweep would show nothing</source>
        <extracomment>sweep</extracomment>
        <translation>{1} 开启时 {0} 不起作用，因此扫描不会有任何效果</translation>
    </message>
    <message>
        <source>the region {},{},{},{} does not lie inside the result, which is {}x{}</source>
        <extracomment>sweep</extracomment>
        <translation>区域 {},{},{},{} 不在结果（{}x{}）范围内</translation>
    </message>
    <message>
        <source>{} is not a number, so it takes a list, or no values to try them all</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{} 不是数字，因此需要列表；不给值则尝试所有值</translation>
    </message>
    <message>
        <source>{}: &quot;{}&quot; is not FROM:TO:N, with N from 2 to {}</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{}：“{}”不符合 FROM:TO:N 格式（N 为 2 到 {}）</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not MODULE.KEY=FROM:TO:N, such as exposure.ev=-1:1:5</source>
        <extracomment>sweep_axis</extracomment>
        <translation>“{}”不符合 MODULE.KEY=FROM:TO:N 格式（如 exposure.ev=-1:1:5）</translation>
    </message>
    <message>
        <source>{} cannot be swept: only numbers, switches and choices can</source>
        <extracomment>sweep_axis</extracomment>
        <translation>无法扫描 {}：只能扫描数字、开关和选项</translation>
    </message>
    <message>
        <source>{} takes at most {} values</source>
        <extracomment>sweep_axis</extracomment>
        <translation>{} 最多接受 {} 个值</translation>
    </message>
    <message>
        <source>{} moves the pixels, so its cells cannot be scored against a reference</source>
        <extracomment>sweep_scoring</extracomment>
        <translation>{} 会移动像素，因此无法对照参考图像为其单元格评分</translation>
    </message>
    <message>
        <source>is {}x{} pixels, but a reference must be as large as the photo: {}x{}</source>
        <extracomment>sweep_scoring</extracomment>
        <translation>为 {}x{} 像素，但参考图像必须与照片尺寸相同：{}x{}</translation>
    </message>
    <message>
        <source>{}x{} pixels are too few to score: it takes {} each way</source>
        <extracomment>sweep_scoring</extracomment>
        <translation>{}x{} 像素太少，无法评分：每边至少需要 {} 像素</translation>
    </message>
    <message>
        <source>and {} more</source>
        <extracomment>lens_database</extracomment>
        <translation>另有 {} 个</translation>
    </message>
    <message>
        <source>the lens database has no &quot;{}&quot;; give auto, none, or words from a lens&apos;s name to see its spelling</source>
        <extracomment>lens_database</extracomment>
        <translation>镜头数据库中没有“{}”；请指定 auto、none，或输入镜头名称中的词以查看其写法</translation>
    </message>
    <message>
        <source>the lens database has no &quot;{}&quot;, but it has:{}</source>
        <extracomment>lens_database</extracomment>
        <translation>镜头数据库中没有“{}”，但有：{}</translation>
    </message>
    <message>
        <source>[L, a, b] in Oklab, such as [0.7, -0.03, -0.08]</source>
        <extracomment>mask_format</extracomment>
        <translation>Oklab 中的 [L, a, b]，如 [0.7, -0.03, -0.08]</translation>
    </message>
    <message>
        <source>two fractions of the longer side, each from 0.00001 to 10, such as [0.2, 0.1]</source>
        <extracomment>mask_format</extracomment>
        <translation>相对于长边的两个比例，各为 0.00001 到 10，如 [0.2, 0.1]</translation>
    </message>
    <message>
        <source>takes one of {}</source>
        <extracomment>mask_format</extracomment>
        <translation>应为 {} 之一</translation>
    </message>
    <message>
        <source>row {} has an empty cell; write 0 there</source>
        <extracomment>grid</extracomment>
        <translation>第 {} 行有空单元格；请填入 0</translation>
    </message>
    <message>
        <source>row {} has {}, which is not a number</source>
        <extracomment>grid</extracomment>
        <translation>第 {} 行的 {} 不是数字</translation>
    </message>
    <message>
        <source>row 1 is empty</source>
        <extracomment>grid</extracomment>
        <translation>第 1 行为空</translation>
    </message>
    <message>
        <source>row {} is one too many</source>
        <extracomment>grid</extracomment>
        <translation>第 {} 行超出行数上限</translation>
    </message>
    <message>
        <source>row {} has more than {} numbers</source>
        <extracomment>grid</extracomment>
        <translation>第 {} 行的数字超过 {} 个</translation>
    </message>
    <message>
        <source>row {} has a length of {}, and row 1 of {}</source>
        <extracomment>grid</extracomment>
        <translation>第 {} 行的长度为 {}，而第 1 行为 {}</translation>
    </message>
    <message>
        <source>row {} has a number that is not between {} and {}</source>
        <extracomment>grid</extracomment>
        <translation>第 {} 行有数字不在 {} 到 {} 之间</translation>
    </message>
    <message>
        <source>a number from {} to {}</source>
        <extracomment>param</extracomment>
        <translation>{} 到 {} 的数字</translation>
    </message>
    <message>
        <source>a whole number from {} to {}</source>
        <extracomment>param</extracomment>
        <translation>{} 到 {} 的整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <extracomment>param</extracomment>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>one of {}</source>
        <extracomment>param</extracomment>
        <translation>{} 之一</translation>
    </message>
    <message>
        <source>2 to {} points within 0 to 1, from left to right, such as [[0,0],[0.5,0.6],[1,1]]</source>
        <extracomment>param</extracomment>
        <translation>2 到 {} 个点，取值 0 到 1，从左到右排列，如 [[0,0],[0.5,0.6],[1,1]]</translation>
    </message>
    <message>
        <source>[left,top,right,bottom] in fractions of the picture, such as [0.1,0,0.9,1]</source>
        <extracomment>param</extracomment>
        <translation>以画面比例表示的 [左,上,右,下]，如 [0.1,0,0.9,1]</translation>
    </message>
    <message>
        <source>up to {0} rows of up to {0} numbers, such as [[1,2],[3,4]]</source>
        <extracomment>param</extracomment>
        <translation>最多 {0} 行、每行最多 {0} 个数字，如 [[1,2],[3,4]]</translation>
    </message>
    <message>
        <source>the path of a file</source>
        <extracomment>param</extracomment>
        <translation>文件路径</translation>
    </message>
    <message>
        <source>auto, none, a lens&apos;s name, or a lens&apos;s measurements</source>
        <extracomment>param</extracomment>
        <translation>auto、none、镜头名称或镜头测量数据</translation>
    </message>
    <message>
        <source>[x1,y1,x2,y2,...] for up to {} lines, within 0 to 1</source>
        <extracomment>param</extracomment>
        <translation>[x1,y1,x2,y2,...]，最多 {} 条线，取值 0 到 1</translation>
    </message>
    <message>
        <source>a list of spots, such as {}</source>
        <extracomment>param</extracomment>
        <translation>修复点列表，如 {}</translation>
    </message>
    <message>
        <source>takes {}</source>
        <extracomment>record_format</extracomment>
        <translation>应为 {}</translation>
    </message>
    <message>
        <source>is not known; the keys there are {}</source>
        <extracomment>record_format</extracomment>
        <translation>无法识别；此处可用的键为 {}</translation>
    </message>
    <message>
        <source>[x, y] or [x, y, pressure], with a pressure from 0 to 1</source>
        <extracomment>record_format</extracomment>
        <translation>[x, y] 或 [x, y, 压力]，压力为 0 到 1</translation>
    </message>
    <message>
        <source>is missing</source>
        <extracomment>record_format</extracomment>
        <translation>缺失</translation>
    </message>
    <message>
        <source>[x, y] in fractions of the sensor, each from -10 to 10, such as [0.5, 0.25]</source>
        <extracomment>record_format</extracomment>
        <translation>以传感器比例表示的 [x, y]，各为 -10 到 10，如 [0.5, 0.25]</translation>
    </message>
    <message>
        <source>a fraction of the longer side, from 0.00001 to 10, such as 0.02</source>
        <extracomment>record_format</extracomment>
        <translation>相对于长边的比例，0.00001 到 10，如 0.02</translation>
    </message>
    <message>
        <source>a list of {} to {} lists of numbers</source>
        <extracomment>record_format</extracomment>
        <translation>由 {} 到 {} 个数字列表组成的列表</translation>
    </message>
    <message>
        <source>a list of up to {} objects, each in braces</source>
        <extracomment>record_format</extracomment>
        <translation>最多含 {} 个对象的列表，每个对象用花括号括起</translation>
    </message>
    <message>
        <source>cannot be written: it is a folder or a device</source>
        <extracomment>atomic_file</extracomment>
        <translation>无法写入：这是文件夹或设备</translation>
    </message>
    <message>
        <source>cannot be written: its folder does not exist</source>
        <extracomment>atomic_file</extracomment>
        <translation>无法写入：其文件夹不存在</translation>
    </message>
    <message>
        <source>cannot be read: {}</source>
        <extracomment>file</extracomment>
        <translation>无法读取：{}</translation>
    </message>
    <message>
        <source>is a folder</source>
        <extracomment>file</extracomment>
        <translation>是文件夹</translation>
    </message>
    <message>
        <source>is not a regular file</source>
        <extracomment>file</extracomment>
        <translation>不是常规文件</translation>
    </message>
    <message>
        <source>is larger than the limit of {} MB</source>
        <extracomment>file</extracomment>
        <translation>超过 {} MB 的上限</translation>
    </message>
    <message>
        <source>needs the library {}, which is not installed</source>
        <extracomment>lazy_library</extracomment>
        <translation>需要 {} 库，但未安装</translation>
    </message>
    <message>
        <source>needs {}, which the installed library lacks</source>
        <extracomment>lazy_library</extracomment>
        <translation>需要 {}，但已安装的库不提供</translation>
    </message>
    <message>
        <source>standard input</source>
        <extracomment>streams</extracomment>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>standard output</source>
        <extracomment>streams</extracomment>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>Calotype crashed inside an OpenCL driver when it last used one, so it is using the CPU.</source>
        <extracomment>crash_guard</extracomment>
        <translation>Calotype 上次使用 OpenCL 驱动程序时在其中崩溃，因此现在使用 CPU。</translation>
    </message>
    <message>
        <source>{} To try the driver again, run &quot;calotype-cli selftest&quot;.</source>
        <extracomment>crash_guard</extracomment>
        <translation>{}要重试该驱动程序，请运行“calotype-cli selftest”。</translation>
    </message>
    <message>
        <source>unknown device &quot;{}&quot;; use auto, cpu, opencl or opencl:N</source>
        <extracomment>devices</extracomment>
        <translation>未知设备“{}”；请使用 auto、cpu、opencl 或 opencl:N</translation>
    </message>
    <message>
        <source>there is no OpenCL device {}; &quot;calotype-cli devices&quot; lists those there are</source>
        <extracomment>devices</extracomment>
        <translation>没有 OpenCL 设备 {}；“calotype-cli devices”可列出现有设备</translation>
    </message>
    <message>
        <source>OpenCL device {} cannot be used: {}</source>
        <extracomment>devices</extracomment>
        <translation>无法使用 OpenCL 设备 {}：{}</translation>
    </message>
    <message>
        <source>there is no usable OpenCL device; install your GPU&apos;s OpenCL driver, or use the CPU</source>
        <extracomment>devices</extracomment>
        <translation>没有可用的 OpenCL 设备；请安装 GPU 的 OpenCL 驱动程序，或使用 CPU</translation>
    </message>
    <message>
        <source>{} gave {}</source>
        <extracomment>failure</extracomment>
        <translation>{} 返回 {}</translation>
    </message>
    <message>
        <source>{} in {}</source>
        <extracomment>failure</extracomment>
        <translation>{}，位于 {}</translation>
    </message>
    <message>
        <source>Module</source>
        <extracomment>failure</extracomment>
        <translation>模块</translation>
    </message>
    <message>
        <source>Call</source>
        <extracomment>failure</extracomment>
        <translation>调用</translation>
    </message>
    <message>
        <source>Error</source>
        <extracomment>failure</extracomment>
        <translation>错误</translation>
    </message>
    <message>
        <source>Device</source>
        <extracomment>failure</extracomment>
        <translation>设备</translation>
    </message>
    <message>
        <source>Driver</source>
        <extracomment>failure</extracomment>
        <translation>驱动程序</translation>
    </message>
    <message>
        <source>Build log</source>
        <extracomment>failure</extracomment>
        <translation>构建日志</translation>
    </message>
    <message>
        <source>a result off by up to {:.1f}/255</source>
        <extracomment>self_test</extracomment>
        <translation>结果偏差最高达 {:.1f}/255</translation>
    </message>
    <message>
        <source>fused kernels</source>
        <extracomment>self_test</extracomment>
        <translation>融合内核</translation>
    </message>
    <message>
        <source>An OpenCL kernel did not build ({}). Its parts run one by one; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>一个 OpenCL 内核构建失败（{}）。其各部分将逐一运行；图像不受影响。</translation>
    </message>
    <message>
        <source>The OpenCL device ran short of memory ({}). It now works in less; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>OpenCL 设备内存不足（{}）。现已减少内存用量；图像不受影响。</translation>
    </message>
    <message>
        <source>An OpenCL kernel did not build ({}). Modules that use it run on the CPU; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>一个 OpenCL 内核构建失败（{}）。使用它的模块将在 CPU 上运行；图像不受影响。</translation>
    </message>
    <message>
        <source>The OpenCL device failed its self-test ({}). What failed is set aside, but pictures that it has made so far may be wrong.</source>
        <extracomment>setbacks</extracomment>
        <translation>OpenCL 设备未通过自检（{}）。未通过的部分已停用，但此前生成的图像可能有误。</translation>
    </message>
    <message>
        <source>OpenCL failed ({}). The CPU has taken over; pictures are not affected.</source>
        <extracomment>setbacks</extracomment>
        <translation>OpenCL 出错（{}）。已由 CPU 接管；图像不受影响。</translation>
    </message>
    <message>
        <source>There is not enough memory to show this picture.</source>
        <extracomment>scheduler</extracomment>
        <translation>内存不足，无法显示此图像。</translation>
    </message>
    <message>
        <source>{} has no picker</source>
        <extracomment>views</extracomment>
        <translation>{} 没有吸管</translation>
    </message>
    <message>
        <source>That spot is outside the picture.</source>
        <extracomment>views</extracomment>
        <translation>该处在画面之外。</translation>
    </message>
    <message>
        <source>a clip keeps its depth, so none can be chosen</source>
        <extracomment>clip_export</extracomment>
        <translation>视频片段保持原有位深度，不能另选</translation>
    </message>
    <message>
        <source>a clip takes no print size, ppi, output sharpening or intent</source>
        <extracomment>clip_export</extracomment>
        <translation>视频片段不支持打印尺寸、ppi、输出锐化或渲染意图</translation>
    </message>
    <message>
        <source>a clip takes no watermark</source>
        <extracomment>clip_export</extracomment>
        <translation>视频片段不支持水印</translation>
    </message>
    <message>
        <source>has no frames</source>
        <extracomment>clip_reader</extracomment>
        <translation>没有帧</translation>
    </message>
    <message>
        <source>is Y4M, which has its own format and size, and not raw YUV</source>
        <extracomment>clip_reader</extracomment>
        <translation>是自带格式和尺寸的 Y4M，不是原始 YUV</translation>
    </message>
    <message>
        <source>frame {} is cut off: it has {} of {} bytes</source>
        <extracomment>clip_reader</extracomment>
        <translation>第 {} 帧不完整：只有 {} 字节，应有 {} 字节</translation>
    </message>
    <message>
        <source>is not Y4M; a clip is Y4M, or raw YUV whose format and size are given</source>
        <extracomment>clip_reader</extracomment>
        <translation>不是 Y4M；视频片段须为 Y4M，或指定了格式和尺寸的原始 YUV</translation>
    </message>
    <message>
        <source>its Y4M header is cut off, or longer than {} bytes</source>
        <extracomment>clip_reader</extracomment>
        <translation>其 Y4M 文件头不完整，或超过 {} 字节</translation>
    </message>
    <message>
        <source>its Y4M header ends in CR LF: it was saved as text, which damages the frames</source>
        <extracomment>clip_reader</extracomment>
        <translation>其 Y4M 文件头以 CR LF 结尾：文件曾按文本保存，这会损坏帧</translation>
    </message>
    <message>
        <source>frame {} is cut off in its FRAME line</source>
        <extracomment>clip_reader</extracomment>
        <translation>第 {} 帧在 FRAME 行处中断</translation>
    </message>
    <message>
        <source>frame {} does not start with FRAME: the clip is damaged, or its header has the wrong size or format</source>
        <extracomment>clip_reader</extracomment>
        <translation>第 {} 帧不以 FRAME 开头：视频片段已损坏，或文件头中的尺寸或格式有误</translation>
    </message>
    <message>
        <source>The clip is interlaced, and both fields are taken as one picture.</source>
        <extracomment>clip_reader</extracomment>
        <translation>视频片段为隔行扫描，两场将作为一幅图像处理。</translation>
    </message>
    <message>
        <source>Its {} bytes are no whole number of frames of {}: check the format, size and strides.</source>
        <extracomment>clip_reader</extracomment>
        <translation>其 {} 字节不是帧大小（{} 字节）的整数倍：请检查格式、尺寸和跨距。</translation>
    </message>
    <message>
        <source>Y4M cannot hold GBR; write a .yuv file</source>
        <extracomment>clip_writer</extracomment>
        <translation>Y4M 无法保存 GBR；请写入 .yuv 文件</translation>
    </message>
    <message>
        <source>interleaved chroma needs strides of at least {} bytes a pixel and {} a row, not {} and {}</source>
        <extracomment>frame_layout</extracomment>
        <translation>交错色度的跨距至少须为每像素 {} 字节、每行 {} 字节，不能是 {} 和 {}</translation>
    </message>
    <message>
        <source>this format has one chroma plane, so it takes one offset</source>
        <extracomment>frame_layout</extracomment>
        <translation>此格式有一个色度平面，因此需要一个偏移量</translation>
    </message>
    <message>
        <source>this format has two chroma planes, so it takes two offsets</source>
        <extracomment>frame_layout</extracomment>
        <translation>此格式有两个色度平面，因此需要两个偏移量</translation>
    </message>
    <message>
        <source>a plane cannot start at byte {}</source>
        <extracomment>frame_layout</extracomment>
        <translation>平面不能从第 {} 字节开始</translation>
    </message>
    <message>
        <source>its Y4M header has no {} tag</source>
        <extracomment>y4m_header</extracomment>
        <translation>其 Y4M 文件头没有 {} 标签</translation>
    </message>
    <message>
        <source>its Y4M header says {}{}, and a frame has 1 to {} pixels a side</source>
        <extracomment>y4m_header</extracomment>
        <translation>其 Y4M 文件头标为 {}{}，而帧的每边应为 1 到 {} 像素</translation>
    </message>
    <message>
        <source>its Y4M header says C{}; the formats are 420jpeg, 420mpeg2, 420paldv, 422 and 444, and 420p9 to 444p16</source>
        <extracomment>y4m_header</extracomment>
        <translation>其 Y4M 文件头标为 C{}；支持的格式为 420jpeg、420mpeg2、420paldv、422 和 444，以及 420p9 至 444p16</translation>
    </message>
    <message>
        <source>its Y4M header says {}{}, and not FULL or LIMITED</source>
        <extracomment>y4m_header</extracomment>
        <translation>其 Y4M 文件头标为 {}{}，而非 FULL 或 LIMITED</translation>
    </message>
    <message>
        <source>does not start with a Y4M header</source>
        <extracomment>y4m_header</extracomment>
        <translation>不以 Y4M 文件头开头</translation>
    </message>
    <message>
        <source>the {} plane has 2-byte samples, so its strides must be even, not {} a row and {} a pixel</source>
        <extracomment>yuv_frame</extracomment>
        <translation>{} 平面的样本为 2 字节，因此跨距必须是偶数，不能是每行 {}、每像素 {}</translation>
    </message>
    <message>
        <source>the {} plane&apos;s pixel stride must be from {} to {} bytes, not {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>{} 平面的像素跨距必须为 {} 到 {} 字节，不能是 {}</translation>
    </message>
    <message>
        <source>the {} plane&apos;s row stride must be from {} to {} bytes for its {} samples a row, not {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>{0} 平面每行有 {3} 个样本，行跨距必须为 {1} 到 {2} 字节，不能是 {4}</translation>
    </message>
    <message>
        <source>the {} plane has {} bytes, and needs {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>{} 平面有 {} 字节，但需要 {} 字节</translation>
    </message>
    <message>
        <source>the {} plane has 2-byte samples, so it must start at an even address</source>
        <extracomment>yuv_frame</extracomment>
        <translation>{} 平面的样本为 2 字节，因此必须从偶数地址开始</translation>
    </message>
    <message>
        <source>{}, {} bits</source>
        <extracomment>yuv_frame</extracomment>
        <translation>{}，{} 位</translation>
    </message>
    <message>
        <source>sRGB from {}, full range</source>
        <extracomment>yuv_frame</extracomment>
        <translation>由 {} 转换的 sRGB，全范围</translation>
    </message>
    <message>
        <source>sRGB from {}, limited range</source>
        <extracomment>yuv_frame</extracomment>
        <translation>由 {} 转换的 sRGB，有限范围</translation>
    </message>
    <message>
        <source>a frame has 1 to {} pixels a side, not {}x{}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>帧的每边应为 1 到 {} 像素，不能是 {}x{}</translation>
    </message>
    <message>
        <source>a frame has 8 to 16 bits a sample, not {}</source>
        <extracomment>yuv_frame</extracomment>
        <translation>帧的每个样本应为 8 到 16 位，不能是 {}</translation>
    </message>
    <message>
        <source>GBR planes cannot be subsampled</source>
        <extracomment>yuv_frame</extracomment>
        <translation>GBR 平面不能进行子采样</translation>
    </message>
    <message>
        <source>the YUV formats are i420, yv12, nv12, nv21, p016, and yuv420p, yuv422p, yuv444p and gbrp, which may end in 9 to 16 bits; not &quot;{}&quot;</source>
        <extracomment>yuv_options</extracomment>
        <translation>YUV 格式有 i420、yv12、nv12、nv21、p016，以及可加 9 到 16 位后缀的 yuv420p、yuv422p、yuv444p 和 gbrp；不能是“{}”</translation>
    </message>
    <message>
        <source>has an element with more than {} attributes</source>
        <extracomment>packet</extracomment>
        <translation>有元素的属性超过 {} 个</translation>
    </message>
    <message>
        <source>is not valid XML: the prefix of {} is not declared</source>
        <extracomment>packet</extracomment>
        <translation>不是有效的 XML：{} 的前缀未声明</translation>
    </message>
    <message>
        <source>is not valid XML: {}, at byte {}</source>
        <extracomment>packet</extracomment>
        <translation>不是有效的 XML：{}，位于第 {} 字节</translation>
    </message>
    <message>
        <source>is not XMP: it has no rdf:RDF</source>
        <extracomment>packet</extracomment>
        <translation>不是 XMP：缺少 rdf:RDF</translation>
    </message>
    <message>
        <source>the marks could not be saved: {}; and {}</source>
        <extracomment>sidecars</extracomment>
        <translation>无法保存标记：{}；且 {}</translation>
    </message>
    <message>
        <source>{}; the marks are kept in {}</source>
        <extracomment>sidecars</extracomment>
        <translation>{}；标记已保存在 {}</translation>
    </message>
    <message>
        <source>That spot is too dark or too colourful. Pick something grey or white.</source>
        <extracomment>white_balance</extracomment>
        <translation>该处太暗或颜色太浓。请选取灰色或白色的物体。</translation>
    </message>
    <message>
        <source>{}.{} must be odd, so {} is rounded up to {}</source>
        <extracomment>nlmeans</extracomment>
        <translation>{}.{} 必须是奇数，因此 {} 已向上取为 {}</translation>
    </message>
    <message>
        <source>That area is too small to tell its noise: it takes 16 pixels each way.</source>
        <extracomment>nlmeans</extracomment>
        <translation>该区域太小，无法测量噪点：每边至少需要 16 像素。</translation>
    </message>
    <message>
        <source>{}: the lens database has no measurements of &quot;{}&quot; that apply to this photo</source>
        <extracomment>lens</extracomment>
        <translation>{}：镜头数据库中没有适用于此照片的“{}”测量数据</translation>
    </message>
    <message>
        <source>That part of the picture is black. Pick one with some light in it.</source>
        <extracomment>log_profile</extracomment>
        <translation>该区域是全黑的。请选取有一定亮度的区域。</translation>
    </message>
    <message>
        <source>may be an original, which an export never replaces</source>
        <extracomment>export_batch</extracomment>
        <translation>可能是原片，导出绝不会替换原片</translation>
    </message>
    <message>
        <source>its edit cannot be used: {}</source>
        <extracomment>export_queue</extracomment>
        <translation>无法使用其编辑：{}</translation>
    </message>
    <message>
        <source>has been edited since, and is left as it is</source>
        <extracomment>deeds</extracomment>
        <translation>此后又被编辑过，因此保持不变</translation>
    </message>
    <message>
        <source>its embedded JPEG cannot have virtual copies</source>
        <extracomment>deeds</extracomment>
        <translation>其内嵌 JPEG 不能有虚拟副本</translation>
    </message>
    <message>
        <source>cannot be moved to the trash: {}</source>
        <extracomment>trash</extracomment>
        <translation>无法移到回收站：{}</translation>
    </message>
    <message>
        <source>cannot be brought back from the trash: {}</source>
        <extracomment>trash</extracomment>
        <translation>无法从回收站还原：{}</translation>
    </message>
    <message>
        <source>rotate, mirror, horizon</source>
        <extracomment>crop</extracomment>
        <translation>旋转, 镜像, 地平线</translation>
    </message>
    <message>
        <source>tone equalizer, dynamic range, HDR</source>
        <extracomment>tone</extracomment>
        <translation>色调均衡器, 动态范围, HDR</translation>
    </message>
    <message>
        <source>recovery</source>
        <extracomment>tone.highlights</extracomment>
        <translation>恢复</translation>
    </message>
    <message>
        <source>fill light</source>
        <extracomment>tone.shadows</extracomment>
        <translation>补光, 填充亮光</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>holds no photos</source>
        <translation>不含照片</translation>
    </message>
</context>
<context>
    <name>GuidesTool</name>
    <message>
        <source>Draw a second guide, far from the first</source>
        <translation>请在远离第一条的位置再画一条参考线</translation>
    </message>
    <message>
        <source>These guides change nothing: they may be too steep, or cross</source>
        <translation>这些参考线不起作用：可能过于倾斜或相互交叉</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Calotype, a fast photo editor.</source>
        <translation>Calotype，快速的照片编辑器。</translation>
    </message>
    <message>
        <source>auto, cpu, opencl or opencl:N.</source>
        <translation>auto、cpu、opencl 或 opencl:N。</translation>
    </message>
    <message>
        <source>A photo or a folder. Without it, the sample.</source>
        <translation>照片或文件夹。省略则打开示例照片。</translation>
    </message>
    <message>
        <source>give one photo at a time</source>
        <translation>一次只能指定一张照片</translation>
    </message>
    <message>
        <source>calotype: there is no display; calotype-cli needs none</source>
        <translation>calotype：没有显示环境；calotype-cli 无需显示环境</translation>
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
        <translation>两者均按 B 的裁剪显示。A 自身的裁剪以虚线标出。</translation>
    </message>
    <message>
        <source>Both are shown at B’s size.</source>
        <translation>两者均按 B 的尺寸显示。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Follows the sliders and the history</source>
        <translation>跟随滑块和历史记录</translation>
    </message>
</context>
<context>
    <name>RenderingSettings</name>
    <message>
        <source>Perceptual</source>
        <translation>可感知</translation>
    </message>
    <message>
        <source>Relative colorimetric</source>
        <translation>相对比色</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>Absolute colorimetric</source>
        <translation>绝对比色</translation>
    </message>
</context>
<context>
    <name>ShootActions</name>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Develop</source>
        <translation>修改照片(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Two side by side</source>
        <translation>两张并排(&amp;T)</translation>
    </message>
    <message>
        <source>Pre&amp;vious photo</source>
        <translation>上一张照片(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next photo</source>
        <translation>下一张照片(&amp;N)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;only this one</source>
        <translation>仅选择此照片(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>标记(&amp;M)</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>无星级</translation>
    </message>
    <message>
        <source>&amp;Unflag</source>
        <translation>取消旗标(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Pick</source>
        <translation>留用(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>排除(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Keywords…</source>
        <translation>关键字(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Advance after marking</source>
        <translation>标记后自动前进(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>显示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;All photos</source>
        <translation>所有照片(&amp;A)</translation>
    </message>
    <message>
        <source>Only &amp;picks</source>
        <translation>仅留用的照片(&amp;P)</translation>
    </message>
    <message>
        <source>No &amp;rejects</source>
        <translation>隐藏排除的照片(&amp;R)</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>任意星级</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>By &amp;name or keyword…</source>
        <translation>按名称或关键字(&amp;N)…</translation>
    </message>
    <message>
        <source>With &amp;subfolders</source>
        <translation>包含子文件夹(&amp;S)</translation>
    </message>
    <message>
        <source>In order of capture &amp;time</source>
        <translation>按拍摄时间排序(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Filmstrip</source>
        <translation>胶片栏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Larger thumbnails</source>
        <translation>增大缩略图(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;maller thumbnails</source>
        <translation>缩小缩略图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Copy settings</source>
        <translation>复制设置(&amp;C)</translation>
    </message>
    <message>
        <source>Copy som&amp;e settings…</source>
        <translation>复制部分设置(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Paste settings</source>
        <translation>粘贴设置(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Sync settings…</source>
        <translation>同步设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Ra&amp;ise each</source>
        <translation>每张调高(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Lower each</source>
        <translation>每张调低(&amp;L)</translation>
    </message>
    <message>
        <source>Take over settings from &amp;XMP</source>
        <translation>沿用 XMP 中的设置(&amp;X)</translation>
    </message>
    <message>
        <source>Make a virt&amp;ual copy</source>
        <translation>创建虚拟副本(&amp;U)</translation>
    </message>
    <message>
        <source>Move to the t&amp;rash…</source>
        <translation>移到回收站(&amp;R)…</translation>
    </message>
    <message>
        <source>Move all re&amp;jects to the trash…</source>
        <translation>将所有排除的照片移到回收站(&amp;J)…</translation>
    </message>
    <message>
        <source>Stop e&amp;xporting or syncing</source>
        <translation>停止导出或同步(&amp;X)</translation>
    </message>
    <message>
        <source>Rates the photo. Stars: %1</source>
        <translation>为照片评级。星级：%1</translation>
    </message>
    <message>
        <source>Deletes the photo from its folder. It can be brought back.</source>
        <translation>从文件夹中删除照片，之后仍可找回。</translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>Snapshot %1</source>
        <translation>快照 %1</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Switch on or off</source>
        <translation>开启或关闭</translation>
    </message>
    <message>
        <source>Switched off, it leaves the picture alone and keeps its values</source>
        <translation>关闭后不影响画面，但保留其数值</translation>
    </message>
</context>
<context>
    <name>TimingText</name>
    <message>
        <source>cached</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>Its result came from the cache.</source>
        <translation>其结果来自缓存。</translation>
    </message>
    <message>
        <source>no work</source>
        <translation>无需计算</translation>
    </message>
    <message>
        <source>It has no pixels to compute.</source>
        <translation>没有需要计算的像素。</translation>
    </message>
    <message>
        <source>The modules in the bracket share kernels, which took %1. Each gets an equal share of its kernel; Profile times them one by one.</source>
        <translation>括号内的模块共用内核，共耗时 %1。各模块均分其内核的耗时；“分析”可逐一计时。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，耗时 %2</translation>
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
        <translation>模块</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>The blue end of a bar is the time of its transfers.</source>
        <translation>条形的蓝色一端是传输耗时。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Around all the pixels that it computed.</source>
        <translation>包含其计算的所有像素的范围。</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Pictures sent up to the device, and down from it.</source>
        <translation>上传到设备及从设备下载的图像。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>What it wrote to memory, summed over its tiles.</source>
        <translation>写入内存的数据量，为各分块之和。</translation>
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
        <translation>模块 %1</translation>
    </message>
    <message>
        <source>Transfers %1 (%2 up, %3 down)</source>
        <translation>传输 %1（上传 %2，下载 %3）</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>OpenCL failed, and the CPU took over</source>
        <translation>OpenCL 出错，已由 CPU 接管</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>The median. Runs took from %1 to %2, and half of them were within %3 of it.</source>
        <translation>中位数。各次运行耗时 %1 到 %2，其中一半与中位数相差不超过 %3。</translation>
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
        <translation>加速比</translation>
    </message>
    <message>
        <source>The CPU&apos;s time over this device&apos;s.</source>
        <translation>CPU 耗时与此设备耗时之比。</translation>
    </message>
    <message>
        <source>All, warm</source>
        <translation>全部（热）</translation>
    </message>
    <message>
        <source>The whole pipeline as it normally runs, with shared kernels and with transfers.</source>
        <translation>整条管线正常运行的耗时，共用内核，并包含传输。</translation>
    </message>
    <message>
        <source>All, cold</source>
        <translation>全部（冷）</translation>
    </message>
    <message>
        <source>The same on a device that has yet to load its kernels and allocate its memory.</source>
        <translation>同上，但设备尚未加载内核和分配内存。</translation>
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
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::AssetControl</name>
    <message>
        <source>The previous file in its folder</source>
        <translation>文件夹中的上一个文件</translation>
    </message>
    <message>
        <source>The next file in its folder</source>
        <translation>文件夹中的下一个文件</translation>
    </message>
    <message>
        <source>Use no file</source>
        <translation>不使用文件</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::AssetWatch</name>
    <message>
        <source>%1. The picture is shown without it, and cannot be exported.</source>
        <translation>%1。显示的图像未应用该文件，且无法导出。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::AxisRow</name>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>The first value</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>The last value</source>
        <translation>结束值</translation>
    </message>
    <message>
        <source>The parameter to try. You can also right-click its slider.</source>
        <translation>要尝试的参数。也可以右键单击其滑块。</translation>
    </message>
    <message>
        <source>A second parameter makes a grid. You can also right-click its slider with Shift held.</source>
        <translation>加上第二个参数即可生成网格。也可以按住 Shift 右键单击其滑块。</translation>
    </message>
    <message>
        <source>How many values to try</source>
        <translation>要尝试的值的个数</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>calotype::gui::BatchDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>保留两者</translation>
    </message>
    <message>
        <source>Skip the photo</source>
        <translation>跳过该照片</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>If a file exists</source>
        <translation>文件已存在时</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export %1 photos</source>
        <translation>导出 %1 张照片</translation>
    </message>
    <message>
        <source>The first will be %1</source>
        <translation>第一张将为 %1</translation>
    </message>
    <message>
        <source>Rejected photos among them: %1</source>
        <translation>其中已排除的照片：%1</translation>
    </message>
    <message>
        <source>Keeping both gives the new file a number. An original is never replaced.</source>
        <translation>两者都保留时，新文件会加上编号。原片绝不会被替换。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Browser</name>
    <message>
        <source>Your last change was made in Develop, and is undone there. Ctrl+Z once more undoes “%1”.</source>
        <translation>上次更改是在“修改照片”中进行的，需在那里撤销。再按一次 Ctrl+Z 将撤销“%1”。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 hidden</source>
        <translation>已隐藏 %1 张</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1 张</translation>
    </message>
    <message>
        <source>Auto-advance</source>
        <translation>自动前进</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Canvas</name>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>No slider changes this spot</source>
        <translation>没有滑块能调整此处</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ClocksDialog</name>
    <message>
        <source>Added to each camera&apos;s time for sorting this folder, as hours:minutes:seconds. No file is changed.</source>
        <translation>对此文件夹排序时加到各相机时间上的偏移，格式为“时:分:秒”。不会改动任何文件。</translation>
    </message>
    <message>
        <source>Camera clocks</source>
        <translation>相机时钟</translation>
    </message>
    <message>
        <source>Unknown camera</source>
        <translation>未知相机</translation>
    </message>
    <message>
        <source>Selected photos were taken together</source>
        <translation>所选照片为同时拍摄</translation>
    </message>
    <message>
        <source>Select one photo from each camera first. The first one&apos;s clock is taken as right.</source>
        <translation>请先从每台相机各选一张照片。以第一张的时钟为准。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>“%1” is no offset. Type one such as +1:00 or -0:02:30.</source>
        <translation>“%1”不是有效的偏移。请输入 +1:00 或 -0:02:30 这样的值。</translation>
    </message>
    <message>
        <source>What to add to this camera&apos;s time, as hours:minutes:seconds</source>
        <translation>要加到此相机时间上的量，格式为 时:分:秒</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ColorWheel</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1和%2</translation>
    </message>
    <message>
        <source>Drag toward a colour. Shift moves finely, and Ctrl keeps the hue.</source>
        <translation>向某种颜色拖动。按住 Shift 可微调，按住 Ctrl 可锁定色相。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CommandSearch</name>
    <message>
        <source>Type a command, a slider or a preset</source>
        <translation>输入命令、滑块或预设</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Nothing that can be used now goes by that name.</source>
        <translation>当前可用的项目中没有此名称。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CompareBar</name>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Compare two devices on this edit</source>
        <translation>用此编辑比较两个设备</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Compare two history steps or snapshots</source>
        <translation>比较两个历史步骤或快照</translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation>%1 侧</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ComparePane</name>
    <message>
        <source>The two pictures</source>
        <translation>两幅图像</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CompareRunner</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CompareView</name>
    <message>
        <source>Out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Rendering both sides…</source>
        <translation>正在渲染两侧…</translation>
    </message>
    <message>
        <source>Draft · measuring %1%</source>
        <translation>草稿 · 正在测量 %1%</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>OpenCL failed, so there is nothing to compare</source>
        <translation>OpenCL 出错，没有可比较的内容</translation>
    </message>
    <message>
        <source>The comparison failed</source>
        <translation>比较失败</translation>
    </message>
    <message>
        <source>Looking for OpenCL devices…</source>
        <translation>正在查找 OpenCL 设备…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ContactSheet</name>
    <message>
        <source>Contact sheet</source>
        <translation>联系表</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>已缓存</translation>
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
        <translation>最佳</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CopyDialog</name>
    <message>
        <source>Give all photos this one&apos;s fitted &amp;look</source>
        <translation>对所有照片使用此照片拟合的风格(&amp;L)</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Right for a series in one light. Otherwise each photo keeps the look that was fitted to its own camera JPEG, with your changes on top. Noise and lens values are always each photo&apos;s own.</source>
        <translation>适合同一光线下拍摄的系列。否则，每张照片保留按自身相机 JPEG 拟合的风格，再叠加你的更改。噪点和镜头数值始终使用各照片自己的。</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>全部(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;hanged</source>
        <translation>已更改(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>无(&amp;N)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Tied to what the photo shows</source>
        <translation>与照片内容相关</translation>
    </message>
    <message>
        <source>The look; what you changed is bold</source>
        <translation>风格；已更改的项以粗体显示</translation>
    </message>
    <message>
        <source>Makes the photos match each other, and not each its own camera JPEG</source>
        <translation>让照片彼此一致，而不是各自匹配自己的相机 JPEG</translation>
    </message>
    <message>
        <source>Tick every module</source>
        <translation>勾选所有模块</translation>
    </message>
    <message>
        <source>Tick only the modules that you have changed</source>
        <translation>仅勾选您改动过的模块</translation>
    </message>
    <message>
        <source>Tick no module</source>
        <translation>不勾选任何模块</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CreditRows</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All but the location</source>
        <translation>除位置外的全部</translation>
    </message>
    <message>
        <source>Copyright only</source>
        <translation>仅版权</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no watermark</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>水印</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Words to write over the exported picture</source>
        <translation>写在导出图像上的文字</translation>
    </message>
    <message>
        <source>What the file tells of the camera, the place and you</source>
        <translation>文件中包含哪些有关相机、地点和您的信息</translation>
    </message>
    <message>
        <source>Place of the watermark</source>
        <translation>水印位置</translation>
    </message>
    <message>
        <source>Where on the picture the words stand</source>
        <translation>文字在图像上的位置</translation>
    </message>
    <message>
        <source>How large the words are against the picture</source>
        <translation>文字相对于图像的大小</translation>
    </message>
    <message>
        <source>Lower lets the picture show through the words</source>
        <translation>数值越低，图像越能透过文字显现</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CropControl</name>
    <message>
        <source>Crop on the picture</source>
        <translation>在画面上裁剪</translation>
    </message>
    <message>
        <source>Draw along something that should be level or upright</source>
        <translation>沿本应水平或垂直的物体画线</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>拉直</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Flip horizontally</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation>垂直翻转</translation>
    </message>
</context>
<context>
    <name>calotype::gui::CurveEditor</name>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Click to add a point, and drag it up to brighten those tones or down to darken them.</source>
        <translation>单击添加控制点，向上拖动可提亮对应影调，向下拖动可压暗。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DetailsPanel</name>
    <message>
        <source>Keywords</source>
        <translation>关键字</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>题注</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>版权</translation>
    </message>
    <message>
        <source>Sync settings…</source>
        <translation>同步设置…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Slider to change</source>
        <translation>要调整的滑块</translation>
    </message>
    <message>
        <source>Change by</source>
        <translation>调整量</translation>
    </message>
    <message>
        <source>Change each photo</source>
        <translation>调整每张照片</translation>
    </message>
    <message>
        <source>%1 photos</source>
        <translation>%1 张照片</translation>
    </message>
    <message>
        <source>ISO %1</source>
        <translation>ISO %1</translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation>用逗号分隔</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Those that all selected photos have, with commas between</source>
        <translation>所有选中照片共有的关键字，以逗号分隔</translation>
    </message>
    <message>
        <source>Kept beside each selected photo, and written into its exports</source>
        <translation>保存在每张选中照片旁，并写入其导出文件</translation>
    </message>
    <message>
        <source>The slider to move in each selected photo, from its own value</source>
        <translation>要在每张选中照片中从其当前值起调整的滑块</translation>
    </message>
    <message>
        <source>How far + and − move it</source>
        <translation>+ 和 − 每次调整的幅度</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DeviceController</name>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>What failed, where, and on which driver</source>
        <translation>故障内容、位置及所用驱动程序</translation>
    </message>
    <message>
        <source>The system report is on the clipboard.</source>
        <translation>系统报告已复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DeviceList</name>
    <message>
        <source>Show OpenCL devices</source>
        <translation>显示 OpenCL 设备</translation>
    </message>
    <message>
        <source>Loads their drivers</source>
        <translation>将加载其驱动程序</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>A GPU if there is one, else the CPU</source>
        <translation>有 GPU 则用 GPU，否则用 CPU</translation>
    </message>
    <message>
        <source>Loads no OpenCL driver</source>
        <translation>不加载 OpenCL 驱动程序</translation>
    </message>
    <message>
        <source>Looking for OpenCL devices…</source>
        <translation>正在查找 OpenCL 设备…</translation>
    </message>
    <message>
        <source>%1   ·   driver %2   ·   %3</source>
        <translation>%1   ·   驱动程序 %2   ·   %3</translation>
    </message>
    <message>
        <source>Cannot be used: %1</source>
        <translation>无法使用：%1</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed.</source>
        <translation>未安装 OpenCL 驱动程序。</translation>
    </message>
    <message>
        <source>Loads the OpenCL drivers, to list their devices</source>
        <translation>加载 OpenCL 驱动程序以列出其设备</translation>
    </message>
    <message>
        <source>Changes the speed, and not the picture</source>
        <translation>只改变速度，不改变图像</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DeviceMenu</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>正在查找设备…</translation>
    </message>
    <message>
        <source>Time each module alone (slower)</source>
        <translation>为每个模块单独计时（较慢）</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed</source>
        <translation>未安装 OpenCL 驱动程序</translation>
    </message>
</context>
<context>
    <name>calotype::gui::DisplayProfile</name>
    <message>
        <source>The screen&apos;s profile</source>
        <translation>屏幕的配置文件</translation>
    </message>
    <message>
        <source>From the system</source>
        <translation>跟随系统</translation>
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
        <translation>ICC 配置文件…</translation>
    </message>
    <message>
        <source>Display profile</source>
        <translation>显示器配置文件</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm);;All files (*)</source>
        <translation>ICC 配置文件 (*.icc *.icm);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The display profile is not used. %1</source>
        <translation>未使用显示器配置文件。%1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Editor</name>
    <message>
        <source>%1: there is not enough memory to open it</source>
        <translation>%1：内存不足，无法打开</translation>
    </message>
    <message>
        <source>Its transparency is not shown here. An export keeps it, if its format can.</source>
        <translation>此处不显示其透明度。若格式支持，导出时会保留。</translation>
    </message>
    <message>
        <source>Auto failed: %1</source>
        <translation>自动调整失败：%1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportForm</name>
    <message>
        <source>Long edge at most</source>
        <translation>长边不超过</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>位深度</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品质</translation>
    </message>
    <message>
        <source>Colour space</source>
        <translation>色彩空间</translation>
    </message>
    <message>
        <source>Filled in for each photo: {name} {seq} {date} {time} {camera} {folder}</source>
        <translation>按每张照片自动填入：{name} {seq} {date} {time} {camera} {folder}</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>sRGB</source>
        <translation>sRGB</translation>
    </message>
    <message>
        <source>Linear sRGB</source>
        <translation>线性 sRGB</translation>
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
        <translation>线性 Rec. 2020</translation>
    </message>
    <message>
        <source>ICC profile…</source>
        <translation>ICC 配置文件…</translation>
    </message>
    <message>
        <source>Exported</source>
        <comment>a folder&apos;s name</comment>
        <translation>已导出</translation>
    </message>
    <message>
        <source>%1-edit</source>
        <comment>a file&apos;s name</comment>
        <translation>%1-编辑</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>Colour profile</source>
        <translation>色彩配置文件</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm);;All files (*)</source>
        <translation>ICC 配置文件 (*.icc *.icm);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>导出为</translation>
    </message>
    <message>
        <source>%1, enlarged</source>
        <translation>%1，已放大</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>过大</translation>
    </message>
    <message>
        <source>Where the picture is written. The ending chooses the format.</source>
        <translation>图像的写入位置。扩展名决定格式。</translation>
    </message>
    <message>
        <source>JPEG opens everywhere. TIFF and PNG lose nothing.</source>
        <translation>JPEG 到处都能打开。TIFF 和 PNG 是无损的。</translation>
    </message>
    <message>
        <source>More bits keep gradients smooth through further editing</source>
        <translation>位数越多，后续编辑时渐变越平滑</translation>
    </message>
    <message>
        <source>Higher keeps more detail, in a larger file</source>
        <translation>数值越高，细节越多，文件也越大</translation>
    </message>
    <message>
        <source>sRGB is right for the web. Wider spaces keep stronger colours.</source>
        <translation>sRGB 适合网络。更广的色彩空间能保留更浓的颜色。</translation>
    </message>
    <message>
        <source>Scales a larger picture down, and never a smaller one up</source>
        <translation>缩小较大的图像，但不会放大较小的图像</translation>
    </message>
    <message>
        <source>Choose the folder and the name in a dialog</source>
        <translation>在对话框中选择文件夹和名称</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportJob</name>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，未写入任何内容。</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to export it</source>
        <translation>%1：内存不足，无法导出</translation>
    </message>
    <message>
        <source>Exported %1 (%2)</source>
        <translation>已导出 %1（%2）</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ExportQueue</name>
    <message>
        <source>Exporting</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: there is not enough memory to export it</source>
        <translation>%1：内存不足，无法导出</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>Exported one photo to %1.</source>
        <translation>已将 1 张照片导出到 %1。</translation>
    </message>
    <message>
        <source>Exported %1 photos to %2.</source>
        <translation>已将 %1 张照片导出到 %2。</translation>
    </message>
    <message>
        <source>Skipped, as they were there already: %1.</source>
        <translation>因已存在而跳过：%1。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FailureDialog</name>
    <message>
        <source>OpenCL failures</source>
        <translation>OpenCL 故障</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy all of it, for a bug report</source>
        <translation>复制全部内容，用于报告错误</translation>
    </message>
    <message>
        <source>All since Calotype started, the newest first.</source>
        <translation>Calotype 启动以来的所有故障，最新的在前。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FailureLog</name>
    <message>
        <source>%1, %2 times</source>
        <translation>%1，%2 次</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FiguresPanel</name>
    <message>
        <source>The whole picture, at full size: %1</source>
        <translation>整个画面，全尺寸：%1</translation>
    </message>
    <message>
        <source>The visible part only, at full size: %1</source>
        <translation>仅可见部分，全尺寸：%1</translation>
    </message>
    <message>
        <source>%1, compared as angles</source>
        <translation>%1，按角度比较</translation>
    </message>
    <message>
        <source>From scratch, with no cache and without compiling</source>
        <translation>从头计算，不使用缓存，不含编译时间</translation>
    </message>
    <message>
        <source>The difference in colour. About 1 can just be seen</source>
        <translation>色差。约为 1 时刚可察觉</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>In sRGB codes from 0 to 255, not rounded</source>
        <translation>以 0 到 255 的 sRGB 码值计，未取整</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均误差</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>The peak signal-to-noise ratio: higher is closer</source>
        <translation>峰值信噪比：越高越接近</translation>
    </message>
    <message>
        <source>The share of the pixels that are more than %1 codes apart</source>
        <translation>相差超过 %1 个码值的像素占比</translation>
    </message>
    <message>
        <source>Largest ΔE2000</source>
        <translation>最大 ΔE2000</translation>
    </message>
    <message>
        <source>Mean ΔE2000</source>
        <translation>平均 ΔE2000</translation>
    </message>
    <message>
        <source>Time of A</source>
        <translation>A 耗时</translation>
    </message>
    <message>
        <source>Time of B</source>
        <translation>B 耗时</translation>
    </message>
    <message>
        <source>Past tolerance</source>
        <translation>超出容差</translation>
    </message>
    <message>
        <source>Pixels changed</source>
        <translation>变化的像素</translation>
    </message>
    <message>
        <source>Two devices agree if at most %1 of the values are more than %2 codes apart, and none more than %3.</source>
        <translation>若相差超过 %2 个码值的数值不多于 %1，且没有任何数值相差超过 %3，则两个设备一致。</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message>
        <source>In codes, over the same pixels</source>
        <translation>以码值计，针对相同的像素</translation>
    </message>
    <message>
        <source>In codes, over %1 around the worst pixel</source>
        <translation>以码值计，针对误差最大像素周围的 %1</translation>
    </message>
    <message>
        <source>Measuring each module…</source>
        <translation>正在测量各模块…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>%1 in this part</source>
        <extracomment>After a whole verdict, such as &quot;The devices agree&quot;.</extracomment>
        <translation>%1（仅此部分）</translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation>从 A 到 B</translation>
    </message>
    <message>
        <source>A and B differ only in their crop</source>
        <translation>A 和 B 仅裁剪不同</translation>
    </message>
    <message>
        <source>A and B are identical</source>
        <translation>A 和 B 完全相同</translation>
    </message>
    <message>
        <source>The devices differ, first in %1</source>
        <translation>设备结果不同，始于“%1”</translation>
    </message>
    <message>
        <source>The devices differ</source>
        <translation>设备结果不同</translation>
    </message>
    <message>
        <source>The pictures agree, but %1 differs</source>
        <translation>图像一致，但“%1”有差异</translation>
    </message>
    <message>
        <source>The devices agree exactly</source>
        <translation>设备结果完全一致</translation>
    </message>
    <message>
        <source>The devices agree</source>
        <translation>设备结果一致</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FilterBar</name>
    <message>
        <source>Name or keyword</source>
        <translation>名称或关键字</translation>
    </message>
    <message>
        <source>Subfolders</source>
        <translation>子文件夹</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>任意星级</translation>
    </message>
    <message>
        <source>Any ISO</source>
        <translation>任意 ISO</translation>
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
        <translation>任意旗标</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>留用</translation>
    </message>
    <message>
        <source>Not rejected</source>
        <translation>未排除</translation>
    </message>
    <message>
        <source>Unflagged</source>
        <translation>无旗标</translation>
    </message>
    <message>
        <source>Rejects</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>任意色标</translation>
    </message>
    <message>
        <source>Any camera</source>
        <translation>任意相机</translation>
    </message>
    <message>
        <source>Any lens</source>
        <translation>任意镜头</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>Set clocks…</source>
        <translation>校准时钟…</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>星级</translation>
    </message>
    <message>
        <source>Shows only photos with at least so many stars</source>
        <translation>仅显示不低于此星级的照片</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗标</translation>
    </message>
    <message>
        <source>Shows only photos with this flag</source>
        <translation>仅显示带此旗标的照片</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>色标</translation>
    </message>
    <message>
        <source>Shows only photos with this colour label</source>
        <translation>仅显示带此色标的照片</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Shows only photos from this camera</source>
        <translation>仅显示此相机拍摄的照片</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Shows only photos taken with this lens</source>
        <translation>仅显示用此镜头拍摄的照片</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Shows only photos within this range of ISO</source>
        <translation>仅显示此 ISO 范围内的照片</translation>
    </message>
    <message>
        <source>Shows only photos with these words in their name, caption or keywords</source>
        <translation>仅显示名称、题注或关键字中含这些词的照片</translation>
    </message>
    <message>
        <source>Shows the photos in the folders below this one too</source>
        <translation>同时显示子文件夹中的照片</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Sorts the photos. Set the clocks if several cameras disagree on the time.</source>
        <translation>对照片排序。若多台相机的时间不一致，请校准时钟。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FolderScan</name>
    <message>
        <source>%1: cannot be read</source>
        <translation>%1：无法读取</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FrameGraph</name>
    <message>
        <source>Recent frames</source>
        <translation>最近的帧</translation>
    </message>
    <message>
        <source>Point at a frame to see its modules. Click to hold it, and again to let go; the arrow keys then go from frame to frame.</source>
        <translation>指向某一帧可查看其模块。单击可固定，再次单击可取消；固定后可用方向键逐帧切换。</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
</context>
<context>
    <name>calotype::gui::FramesPage</name>
    <message>
        <source>The modules of the frame</source>
        <translation>该帧的模块</translation>
    </message>
    <message>
        <source>No frame has been computed yet.</source>
        <translation>尚未计算任何帧。</translation>
    </message>
    <message>
        <source>The pictures that the device keeps for reuse, against its whole memory budget. The cache takes up to half of that.</source>
        <translation>设备留待复用的图像与其总内存预算之比。缓存最多占用预算的一半。</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Cache %1 of %2</source>
        <translation>缓存 %1 / %2</translation>
    </message>
    <message>
        <source>Exact %1</source>
        <translation>精确 %1</translation>
    </message>
    <message>
        <source>Draft %1</source>
        <translation>草稿 %1</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>What each module cost in the chosen frame</source>
        <translation>所选帧中各模块的开销</translation>
    </message>
</context>
<context>
    <name>calotype::gui::GridEditor</name>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy all the numbers (Ctrl+C in the table)</source>
        <translation>复制所有数字（在表格中按 Ctrl+C）</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste a matrix, with spaces, tabs, commas or semicolons between its numbers (Ctrl+V in the table)</source>
        <translation>粘贴矩阵，数字之间用空格、制表符、半角逗号或分号分隔（在表格中按 Ctrl+V）</translation>
    </message>
    <message>
        <source>Row %1, column %2: “%3” is too large.</source>
        <translation>第 %1 行第 %2 列：“%3”过大。</translation>
    </message>
    <message>
        <source>Row %1, column %2: “%3” is not a number. Type one like -2, 0.5 or 1/9.</source>
        <translation>第 %1 行第 %2 列：“%3”不是数字。请输入 -2、0.5 或 1/9 这样的值。</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>没有可粘贴的文本。</translation>
    </message>
    <message>
        <source>Not pasted: %1.</source>
        <translation>未粘贴：%1。</translation>
    </message>
    <message>
        <source>Sum %L1</source>
        <translation>总和 %L1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::GridTable</name>
    <message>
        <source>Row %1, column %2, the pixel itself: %3</source>
        <translation>第 %1 行第 %2 列，像素自身：%3</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
</context>
<context>
    <name>calotype::gui::GuidesControl</name>
    <message>
        <source>Remove the guides</source>
        <translation>移除参考线</translation>
    </message>
    <message>
        <source>Draw guides</source>
        <translation>绘制参考线</translation>
    </message>
    <message>
        <source>Guides (%1)</source>
        <translation>参考线（%1）</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HeatLegend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Error in sRGB codes</source>
        <translation>误差（sRGB 码值）</translation>
    </message>
    <message>
        <source>Gain ×%1</source>
        <translation>增益 ×%1</translation>
    </message>
    <message>
        <source>Black is no error; the brightest is %1 codes or more</source>
        <translation>黑色表示无误差；最亮表示 %1 个码值或以上</translation>
    </message>
    <message>
        <source>Tolerance %1</source>
        <translation>容差 %1</translation>
    </message>
    <message>
        <source>%1 is beyond this scale →</source>
        <extracomment>%1 is &quot;Tolerance 0.5&quot;.</extracomment>
        <translation>%1 超出此刻度 →</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HeightGrip</name>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Drag to change the height</source>
        <translation>拖动以调整高度</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HistogramView</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>The whole picture, in sRGB. Click to show where it clips.</source>
        <translation>整个画面，以 sRGB 计。单击可显示剪切区域。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::HistoryList</name>
    <message>
        <source>&amp;New snapshot</source>
        <translation>新建快照(&amp;N)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Click a step to see the picture as it was then</source>
        <translation>单击某个步骤可查看当时的画面</translation>
    </message>
    <message>
        <source>A snapshot of “%1”</source>
        <translation>“%1”的快照</translation>
    </message>
    <message>
        <source>&amp;Compare with current</source>
        <translation>与当前比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rename snapshot</source>
        <translation>重命名快照(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;move snapshot</source>
        <translation>移除快照(&amp;M)</translation>
    </message>
    <message>
        <source>Make a &amp;snapshot</source>
        <translation>创建快照(&amp;S)</translation>
    </message>
    <message>
        <source>The snapshot&apos;s name</source>
        <translation>快照名称</translation>
    </message>
</context>
<context>
    <name>calotype::gui::InfoPanel</name>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>拍摄时间</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色彩</translation>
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
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>1/%1 s</source>
        <translation>1/%1 秒</translation>
    </message>
</context>
<context>
    <name>calotype::gui::LeftPanel</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::LensControl</name>
    <message>
        <source>%1
Click to choose a lens.</source>
        <translation>%1
单击以选择镜头。</translation>
    </message>
    <message>
        <source>Custom profile</source>
        <translation>自定义配置文件</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>无配置文件</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>No lens found</source>
        <translation>未找到镜头</translation>
    </message>
    <message>
        <source>The lens is looked up when this is switched on.</source>
        <translation>开启后将查找镜头。</translation>
    </message>
    <message>
        <source>distortion</source>
        <translation>畸变</translation>
    </message>
    <message>
        <source>vignetting</source>
        <translation>暗角</translation>
    </message>
    <message>
        <source>fringes</source>
        <translation>色边</translation>
    </message>
    <message>
        <source>Choose a lens, or correct by hand.</source>
        <translation>请选择镜头，或手动校正。</translation>
    </message>
    <message>
        <source>Measured: %1.</source>
        <translation>已测量：%1。</translation>
    </message>
    <message>
        <source>Nothing else is known of it.</source>
        <translation>没有该镜头的其他数据。</translation>
    </message>
    <message>
        <source>A fisheye, so its lines stay curved. %1</source>
        <translation>这是鱼眼镜头，线条将保持弯曲。%1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::LensDialog</name>
    <message>
        <source>Choose a lens</source>
        <translation>选择镜头</translation>
    </message>
    <message>
        <source>Search, such as: nikon 24-70</source>
        <translation>搜索，例如：nikon 24-70</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Use this lens</source>
        <translation>使用此镜头</translation>
    </message>
    <message>
        <source>Automatic: the lens that the photo names</source>
        <translation>自动：照片中记录的镜头</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>无配置文件</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Lists the lenses with all of these words in their name</source>
        <translation>列出名称中包含所有这些词的镜头</translation>
    </message>
    <message>
        <source>Lenses</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>The measurements of the chosen lens correct the picture</source>
        <translation>用所选镜头的测量数据校正图像</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Loupe</name>
    <message>
        <source>No photo to show</source>
        <translation>没有可显示的照片</translation>
    </message>
    <message>
        <source>This photo cannot be opened</source>
        <translation>无法打开此照片</translation>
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
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation>照片(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Soft p&amp;roof</source>
        <translation>软打样(&amp;R)</translation>
    </message>
    <message>
        <source>Display &amp;profile</source>
        <translation>显示器配置文件(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>实验室(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>%1 – Calotype</source>
        <translation>%1 – Calotype</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MaskEditor</name>
    <message>
        <source>There is no mask to paste. Copy one from its menu first.</source>
        <translation>没有可粘贴的蒙版。请先从蒙版的菜单中复制。</translation>
    </message>
    <message>
        <source>The clipboard: %1</source>
        <translation>剪贴板：%1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MaskList</name>
    <message>
        <source>Rename, duplicate, copy or delete</source>
        <translation>重命名、创建副本、复制或删除</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>Duplicate and &amp;invert</source>
        <translation>创建副本并反相(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;all masks</source>
        <translation>复制所有蒙版(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete its mask</source>
        <translation>删除其蒙版(&amp;D)</translation>
    </message>
    <message>
        <source>Rename the mask</source>
        <translation>重命名蒙版</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What this shape does to those above it</source>
        <translation>此形状如何作用于其上方的形状</translation>
    </message>
    <message>
        <source>Invert this shape</source>
        <translation>反相此形状</translation>
    </message>
    <message>
        <source>Delete this shape  (Del)</source>
        <translation>删除此形状（Del）</translation>
    </message>
    <message>
        <source>Click to change what this mask does, and where</source>
        <translation>单击可更改此蒙版的作用及其范围</translation>
    </message>
    <message>
        <source>Draw another shape, which widens the mask, is cut out of it, or narrows it to where both are</source>
        <translation>再绘制一个形状，用来扩大蒙版、从中减去，或只保留两者重叠之处</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MaskTool</name>
    <message>
        <source>Add a shape to limit it to a part of the picture.</source>
        <translation>添加形状，将其限制在画面局部。</translation>
    </message>
    <message>
        <source>Choose a kind of mask.</source>
        <translation>请选择蒙版类型。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MasksPage</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Add the masks that were copied from another photo</source>
        <translation>添加从其他照片复制的蒙版</translation>
    </message>
    <message>
        <source>New mask: %1
%2</source>
        <translation>新建蒙版：%1
%2</translation>
    </message>
    <message>
        <source>Reset the sliders, and keep the mask</source>
        <translation>重置滑块，保留蒙版</translation>
    </message>
    <message>
        <source>Refine and blend</source>
        <translation>边缘和混合</translation>
    </message>
    <message>
        <source>This version cannot use the mask: %1</source>
        <translation>此版本无法使用该蒙版：%1</translation>
    </message>
    <message>
        <source>Make a mask, and then move the sliders for it.</source>
        <translation>先创建蒙版，再调整其滑块。</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>调整</translation>
    </message>
</context>
<context>
    <name>calotype::gui::MediumRows</name>
    <message>
        <source>Fit</source>
        <comment>fit the picture to a print size</comment>
        <translation>适合</translation>
    </message>
    <message>
        <source>Black point compensation</source>
        <translation>黑点补偿</translation>
    </message>
    <message>
        <source>Scales the picture, up or down, to fit the sheet lying or standing</source>
        <translation>放大或缩小图像，以横向或纵向适合纸张</translation>
    </message>
    <message>
        <source>Print width</source>
        <translation>打印宽度</translation>
    </message>
    <message>
        <source>Print height</source>
        <translation>打印高度</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>in</source>
        <comment>inches</comment>
        <translation>英寸</translation>
    </message>
    <message>
        <source>ppi</source>
        <translation>ppi</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>a picture on paper</comment>
        <translation>打印</translation>
    </message>
    <message>
        <source>at</source>
        <comment>30 × 20 cm at 300 ppi</comment>
        <translation>@</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Glossy paper</source>
        <translation>光面纸</translation>
    </message>
    <message>
        <source>Matte paper</source>
        <translation>亚光纸</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Sharpen for</source>
        <translation>锐化对象</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>渲染意图</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Pixels for each inch of paper</source>
        <translation>每英寸纸张的像素数</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>The unit of the width and the height</source>
        <translation>宽度和高度的单位</translation>
    </message>
    <message>
        <source>Makes up for the sharpness that scaling and printing take away</source>
        <translation>弥补缩放和打印损失的锐度</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>How strongly the export is sharpened</source>
        <translation>导出图像的锐化强度</translation>
    </message>
    <message>
        <source>What becomes of colours that the profile cannot hold. The soft proof uses the same.</source>
        <translation>如何处理配置文件无法容纳的颜色。软打样使用相同设置。</translation>
    </message>
    <message>
        <source>Keeps shadow detail on paper whose black is not deep</source>
        <translation>在黑色不够深的纸张上保留阴影细节</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ModuleList</name>
    <message>
        <source>No tool goes by that name.</source>
        <translation>没有此名称的工具。</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Curves and tone</source>
        <translation>曲线和影调</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>细节</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>光学</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>滤镜</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Show each module&apos;s name, switch and buttons</source>
        <translation>显示各模块的名称、开关和按钮</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ModulePanel</name>
    <message>
        <source>View this module&apos;s output alone  (V)</source>
        <translation>单独查看此模块的输出（V）</translation>
    </message>
    <message>
        <source>Presets for this module</source>
        <translation>此模块的预设</translation>
    </message>
    <message>
        <source>Limit it with a mask, or set its opacity and blend mode</source>
        <translation>用蒙版限制范围，或设置不透明度和混合模式</translation>
    </message>
    <message>
        <source>Remove this copy</source>
        <translation>移除此副本</translation>
    </message>
    <message>
        <source>Apply it a second time, with values of its own</source>
        <translation>以独立的数值再应用一次</translation>
    </message>
    <message>
        <source>Reset it to how the photo opened</source>
        <translation>重置为照片打开时的状态</translation>
    </message>
    <message>
        <source>%1
Right-click to sweep it.</source>
        <translation>%1
右键单击可扫描此参数。</translation>
    </message>
    <message>
        <source>View the output &amp;alone</source>
        <translation>单独查看输出(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Presets…</source>
        <translation>预设(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Mask…</source>
        <translation>蒙版(&amp;M)…</translation>
    </message>
    <message>
        <source>Sweep “%1”</source>
        <translation>扫描“%1”</translation>
    </message>
    <message>
        <source>replaced by %1</source>
        <translation>已由“%1”取代</translation>
    </message>
    <message>
        <source>%1 cannot read its file</source>
        <translation>“%1”无法读取其文件</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ModuleTable</name>
    <message>
        <source>Largest error %1 codes, mean %2
%3 of the pixels are past the tolerance</source>
        <translation>最大误差 %1 个码值，平均 %2
%3 的像素超出容差</translation>
    </message>
    <message>
        <source>Each module’s error</source>
        <translation>各模块的误差</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Own error</source>
        <translation>自身误差</translation>
    </message>
    <message>
        <source>Accumulated</source>
        <translation>累积误差</translation>
    </message>
    <message>
        <source>The largest error in codes, with both devices fed the same input</source>
        <translation>两个设备输入相同时的最大误差，以码值计</translation>
    </message>
    <message>
        <source>The largest error in codes, with each device making its own input</source>
        <translation>各设备自行生成输入时的最大误差，以码值计</translation>
    </message>
    <message>
        <source>Measured after %1, which magnifies it</source>
        <translation>在“%1”之后测得，该模块会放大误差</translation>
    </message>
    <message>
        <source>The first module to diverge</source>
        <translation>首个出现差异的模块</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Navigator</name>
    <message>
        <source>Navigator</source>
        <translation>导航器</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ObstaclePage</name>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Compare history steps</source>
        <translation>比较历史步骤</translation>
    </message>
    <message>
        <source>The module, kernel, call and driver, to copy into a bug report</source>
        <translation>模块、内核、调用和驱动程序，可复制到错误报告中</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Offers</name>
    <message>
        <source>Use the embedded &amp;JPEG</source>
        <translation>使用内嵌 JPEG(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Take them over</source>
        <translation>沿用这些设置(&amp;T)</translation>
    </message>
    <message>
        <source>It holds a JPEG of %1, which has less range than the raw.</source>
        <translation>其中含有一幅 %1 的 JPEG，其动态范围小于 RAW。</translation>
    </message>
    <message>
        <source>This photo has settings from another editor.</source>
        <translation>此照片带有其他编辑器的设置。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PairView</name>
    <message>
        <source>Marks go to the right photo.   ← → another   ·   ↑ it is the better one   ·   ↓ swap   ·   Z zoom   ·   Esc leave</source>
        <translation>标记作用于右侧照片。   ← → 换一张   ·   ↑ 这张更好   ·   ↓ 互换   ·   Z 缩放   ·   Esc 退出</translation>
    </message>
    <message>
        <source>Two photos side by side</source>
        <translation>两张照片并排</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PhotoCellPainter</name>
    <message>
        <source>Embedded JPEG</source>
        <translation>内嵌 JPEG</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>副本 %1</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>无色标</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>留用</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PhotoList</name>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Filmstrip</source>
        <translation>胶片栏</translation>
    </message>
    <message>
        <source>No photo passes the filter. Ctrl+L shows them all.</source>
        <translation>没有符合筛选条件的照片。按 Ctrl+L 可显示全部。</translation>
    </message>
    <message>
        <source>There are no photos in this folder or below it.</source>
        <translation>此文件夹及其子文件夹中没有照片。</translation>
    </message>
    <message>
        <source>There are no photos in this folder. Tick “Subfolders” to look deeper.</source>
        <translation>此文件夹中没有照片。勾选“子文件夹”可深入查找。</translation>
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
        <translation>适合</translation>
    </message>
    <message>
        <source>Fit (%1)</source>
        <translation>适合（%1）</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PixelCard</name>
    <message>
        <source>The pixel under the mouse</source>
        <translation>鼠标所指的像素</translation>
    </message>
    <message>
        <source>Worst pixel here: %1, %2</source>
        <translation>此处误差最大的像素：%1, %2</translation>
    </message>
    <message>
        <source>Pixel %1, %2</source>
        <translation>像素 %1, %2</translation>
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
        <translation>首选项</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Memory for pictures</source>
        <translation>图像内存</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language of the window. It changes no edit.</source>
        <translation>界面语言。不影响任何编辑。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>All but English are machine-translated.</source>
        <translation>除英语外均为机器翻译。</translation>
    </message>
    <message>
        <source>It changes when Calotype next starts.</source>
        <translation>将在 Calotype 下次启动时生效。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>OpenCL failed, and the CPU has taken over.</source>
        <translation>OpenCL 出错，已由 CPU 接管。</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>OpenCL device</source>
        <translation>OpenCL 设备</translation>
    </message>
    <message>
        <source>A smaller budget may be slower. It never changes the picture.</source>
        <translation>预算较小时可能变慢，但绝不会改变图像。</translation>
    </message>
    <message>
        <source>Automatic is a quarter of the computer&apos;s memory, up to 4 GB</source>
        <translation>“自动”为计算机内存的四分之一，最多 4 GB</translation>
    </message>
    <message>
        <source>Automatic is half of the device&apos;s memory, up to 8 GB</source>
        <translation>“自动”为设备内存的一半，最多 8 GB</translation>
    </message>
    <message>
        <source>As for the CPU</source>
        <translation>与 CPU 相同</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Run self-test</source>
        <translation>运行自检</translation>
    </message>
    <message>
        <source>Failures…</source>
        <translation>故障…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetDialog</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>New preset</source>
        <translation>新建预设</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Changed, but seldom right for another photo</source>
        <translation>已更改，但通常不适合其他照片</translation>
    </message>
    <message>
        <source>As the photo opened</source>
        <translation>与照片打开时相同</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1（关）</translation>
    </message>
    <message>
        <source>Tick what the preset should set.</source>
        <translation>勾选预设要包含的设置。</translation>
    </message>
    <message>
        <source>You have a preset of that name. It will be kept among the deleted ones.</source>
        <translation>已有同名预设。它将保留在已删除的预设中。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>The preset is listed under this name</source>
        <translation>预设将以此名称列出</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetList</name>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>我的预设</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Point at a preset to try it on the picture, and click to apply it</source>
        <translation>指向预设可在图像上试用，单击即可应用</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetPanel</name>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Try pre&amp;sets</source>
        <translation>试用预设(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New preset…</source>
        <translation>新建预设(&amp;N)…</translation>
    </message>
    <message>
        <source>Import or restore presets</source>
        <translation>导入或还原预设</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>还原(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save as a preset…</source>
        <translation>另存为预设(&amp;S)…</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>导入预设</translation>
    </message>
    <message>
        <source>Presets (*.json *.xmp);;All files (*)</source>
        <translation>预设 (*.json *.xmp);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetRow</name>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>预设(&amp;P)</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Save the export settings</source>
        <translation>保存导出设置</translation>
    </message>
    <message>
        <source>Name (a preset of yours with that name is replaced)</source>
        <translation>名称（将替换你的同名预设）</translation>
    </message>
    <message>
        <source>Fills in the settings below</source>
        <translation>填入下方的设置</translation>
    </message>
    <message>
        <source>Keep these settings under a name</source>
        <translation>命名并保存这些设置</translation>
    </message>
    <message>
        <source>Delete the chosen preset</source>
        <translation>删除所选预设</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetSaver</name>
    <message>
        <source>Export the preset</source>
        <translation>导出预设</translation>
    </message>
    <message>
        <source>Presets (*.json)</source>
        <translation>预设 (*.json)</translation>
    </message>
    <message>
        <source>is a photo or its edit, which a preset never replaces</source>
        <translation>是照片或其编辑，预设绝不会将其替换</translation>
    </message>
    <message>
        <source>Saved the preset as %1</source>
        <translation>已将预设保存为 %1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::PresetShelf</name>
    <message>
        <source>A preset of that name cannot be read, so it is not replaced.</source>
        <translation>同名预设无法读取，因此未替换。</translation>
    </message>
    <message>
        <source>Saved the preset “%1”.</source>
        <translation>已保存预设“%1”。</translation>
    </message>
    <message>
        <source>Imported the preset “%1”.</source>
        <translation>已导入预设“%1”。</translation>
    </message>
    <message>
        <source>Deleted the preset “%1”. The menu above the presets can restore it.</source>
        <translation>已删除预设“%1”。可通过预设上方的菜单还原。</translation>
    </message>
    <message>
        <source>Restored the preset “%1”.</source>
        <translation>已还原预设“%1”。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ProfilePage</name>
    <message>
        <source>The modules on each device</source>
        <translation>各设备上的模块</translation>
    </message>
    <message>
        <source>What to profile</source>
        <translation>分析对象</translation>
    </message>
    <message>
        <source>Profile what the canvas shows, or the whole picture at full size, as an export computes it.</source>
        <translation>分析画布显示的内容，或像导出时那样分析全尺寸的整个画面。</translation>
    </message>
    <message>
        <source>Visible region</source>
        <translation>可见区域</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>整个画面</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Export trace</source>
        <translation>导出跟踪</translation>
    </message>
    <message>
        <source>Chrome trace (*.json)</source>
        <translation>Chrome 跟踪 (*.json)</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>正在查找设备…</translation>
    </message>
    <message>
        <source>Profile times each module alone, on the CPU and on every OpenCL device.</source>
        <translation>“分析”会在 CPU 和每个 OpenCL 设备上为各模块单独计时。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 出错：%2</translation>
    </message>
    <message>
        <source>Profiling %1…</source>
        <translation>正在分析 %1…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Medians of %1 runs without the cache</source>
        <translation>不使用缓存运行 %1 次的中位数</translation>
    </message>
    <message>
        <source>What each module costs on each device</source>
        <translation>各模块在各设备上的开销</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Profiler</name>
    <message>
        <source>the CPU had to take over</source>
        <translation>不得不由 CPU 接管</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>a trace needs a name that ends in .json and is not a sidecar&apos;s</source>
        <translation>跟踪文件的名称须以 .json 结尾，且不能是附属文件的名称</translation>
    </message>
    <message>
        <source>no device could be profiled</source>
        <translation>没有可分析的设备</translation>
    </message>
    <message>
        <source>OpenCL is left out, since its driver crashed</source>
        <translation>已略过 OpenCL，因为其驱动程序曾崩溃</translation>
    </message>
    <message>
        <source>No OpenCL device</source>
        <translation>没有 OpenCL 设备</translation>
    </message>
    <message>
        <source>%1 was not written: its profile was stopped.</source>
        <translation>未写入 %1：分析已停止。</translation>
    </message>
    <message>
        <source>Wrote %1. Perfetto opens it.</source>
        <translation>已写入 %1。可用 Perfetto 打开。</translation>
    </message>
    <message>
        <source>%1 failed, and is left out.</source>
        <translation>%1 出错，已略过。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RangeBar</name>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>and</source>
        <translation>和</translation>
    </message>
    <message>
        <source>No second parameter</source>
        <translation>无第二参数</translation>
    </message>
    <message>
        <source>Narrow</source>
        <translation>缩小范围</translation>
    </message>
    <message>
        <source>Try finer steps around the highlighted cell  (N)</source>
        <translation>在高亮的单元格附近尝试更小的步长（N）</translation>
    </message>
    <message>
        <source>Full range</source>
        <translation>完整范围</translation>
    </message>
    <message>
        <source>Go back to the sliders&apos; whole range</source>
        <translation>恢复到滑块的完整范围</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Leave with nothing changed  (Esc)</source>
        <translation>退出且不做任何更改（Esc）</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RecentFolders</name>
    <message>
        <source>&amp;Recent folders</source>
        <translation>最近的文件夹(&amp;R)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RetouchPage</name>
    <message>
        <source>Find source</source>
        <translation>查找来源</translation>
    </message>
    <message>
        <source>Propose a source for the spot as it is now</source>
        <translation>为当前的修复点推荐取样来源</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the selected spot  (Del)</source>
        <translation>删除所选修复点（Del）</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>全部删除</translation>
    </message>
    <message>
        <source>Delete every spot</source>
        <translation>删除所有修复点</translation>
    </message>
    <message>
        <source>Click a spot, or paint over a longer blemish. The wheel sets the size.</source>
        <translation>单击污点，或涂抹较长的瑕疵。滚轮可调整大小。</translation>
    </message>
    <message>
        <source>Drag the spot, its edge or its source. Ctrl-click starts one on top of it.</source>
        <translation>拖动修复点、其边缘或来源。按住 Ctrl 单击可在其上新建一个。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::RightPanel</name>
    <message>
        <source>Find a tool  (Ctrl+F)</source>
        <translation>查找工具（Ctrl+F）</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>R %1      G %2      B %3</source>
        <translation>R %1      G %2      B %3</translation>
    </message>
    <message>
        <source>Shows only the tools that go by these words, here or in other editors</source>
        <translation>仅显示在此处或其他编辑器中叫这些名称的工具</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ScopeArea</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>波形图</translation>
    </message>
    <message>
        <source>The luma of each column of the picture, in percent of sRGB.</source>
        <translation>画面每一列的亮度，以 sRGB 百分比表示。</translation>
    </message>
    <message>
        <source>RGB parade</source>
        <translation>RGB 分量图</translation>
    </message>
    <message>
        <source>Red, green and blue of each column of the picture, in percent of sRGB.</source>
        <translation>画面每一列的红、绿、蓝分量，以 sRGB 百分比表示。</translation>
    </message>
    <message>
        <source>Vectorscope</source>
        <translation>矢量示波器</translation>
    </message>
    <message>
        <source>Hue goes round, and saturation outwards. Boxes mark colour bars at 75%, and rings at 100%. Skin lies along the line between red and yellow.</source>
        <translation>色相沿圆周分布，饱和度向外递增。方框标示 75% 彩条，圆圈标示 100% 彩条。肤色位于红黄之间的直线上。</translation>
    </message>
    <message>
        <source>Next scope</source>
        <translation>下一个示波器</translation>
    </message>
    <message>
        <source>2×</source>
        <translation>2×</translation>
    </message>
    <message>
        <source>Magnify the trace</source>
        <translation>放大轨迹</translation>
    </message>
    <message>
        <source>%1  (H goes to the next)</source>
        <translation>%1（按 H 切换到下一个）</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ScoreBar</name>
    <message>
        <source>The noise&apos;s standard deviation, in 8-bit sRGB codes</source>
        <translation>噪点的标准差，以 8 位 sRGB 码值计</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed gives the same noise</source>
        <translation>种子相同，噪点就相同</translation>
    </message>
    <message>
        <source>Save best as preset…</source>
        <translation>将最佳存为预设…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Score the cells by PSNR and SSIM: against this photo, after adding noise to a copy, or against a second photo of the same size.</source>
        <translation>按 PSNR 和 SSIM 为单元格评分：向副本添加噪点后对照此照片，或对照另一张同尺寸的照片。</translation>
    </message>
    <message>
        <source>No scores</source>
        <translation>不评分</translation>
    </message>
    <message>
        <source>Score with added noise</source>
        <translation>添加噪点后评分</translation>
    </message>
    <message>
        <source>Score against a photo…</source>
        <translation>对照照片评分…</translation>
    </message>
    <message>
        <source>The score that tells the best cell</source>
        <translation>用于判定最佳单元格的评分</translation>
    </message>
    <message>
        <source>Best by PSNR</source>
        <translation>按 PSNR 选最佳</translation>
    </message>
    <message>
        <source>Best by SSIM</source>
        <translation>按 SSIM 选最佳</translation>
    </message>
    <message>
        <source>Keep the best cell&apos;s settings of the swept modules as a preset</source>
        <translation>将最佳单元格中被扫描模块的设置保存为预设</translation>
    </message>
    <message>
        <source>Choose the reference</source>
        <translation>选择参考图像</translation>
    </message>
    <message>
        <source>Photos (%1);;All files (*)</source>
        <translation>照片 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Score against %1</source>
        <translation>对照 %1 评分</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SearchBox</name>
    <message>
        <source>End the search  (Esc)</source>
        <translation>结束搜索（Esc）</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SelfTestDialog</name>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>自检</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Checking each OpenCL kernel against the CPU…</source>
        <translation>正在对照 CPU 检查每个 OpenCL 内核…</translation>
    </message>
    <message>
        <source>You can go on editing meanwhile.</source>
        <translation>期间可以继续编辑。</translation>
    </message>
    <message>
        <source>All %1 kernels passed.</source>
        <translation>%1 个内核全部通过。</translation>
    </message>
    <message>
        <source>Set aside: %1. The CPU does that work on this driver.</source>
        <translation>已停用：%1。使用此驱动程序时，这些工作由 CPU 完成。</translation>
    </message>
    <message>
        <source>%1 of %2 kernels passed.</source>
        <translation>%2 个内核中有 %1 个通过。</translation>
    </message>
    <message>
        <source>The self-test could not run.</source>
        <translation>无法运行自检。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShapeTool</name>
    <message>
        <source>Paint. Alt erases, the wheel sets the size, and Space pans.</source>
        <translation>涂抹即可。Alt 擦除，滚轮调整大小，空格键平移。</translation>
    </message>
    <message>
        <source>Drag from where it acts fully to where it ends. Shift keeps it level.</source>
        <translation>从效果最强处拖到效果结束处。按住 Shift 可保持水平。</translation>
    </message>
    <message>
        <source>Drag the middle to move it, an end to turn it, or a line to widen it.</source>
        <translation>拖动中心可移动，拖动端点可旋转，拖动线条可加宽。</translation>
    </message>
    <message>
        <source>Click each corner. Click the first again, or press Enter, to close it.</source>
        <translation>依次单击各顶点。再次单击第一个顶点或按 Enter 即可闭合。</translation>
    </message>
    <message>
        <source>Drag a corner, or a side for a new one. Double-click a corner to remove it.</source>
        <translation>拖动顶点，或拖动边以添加顶点。双击顶点可将其移除。</translation>
    </message>
    <message>
        <source>Drag outward from the middle. Shift keeps it round.</source>
        <translation>从中心向外拖动。按住 Shift 可保持正圆。</translation>
    </message>
    <message>
        <source>Drag inside to move it, a handle to size it, or the outline to turn it.</source>
        <translation>拖动内部可移动，拖动手柄可调整大小，拖动轮廓可旋转。</translation>
    </message>
    <message>
        <source>Click a colour, or drag a box over it. Shift adds another.</source>
        <translation>单击或框选一种颜色。按住 Shift 可继续添加。</translation>
    </message>
    <message>
        <source>Click a tone, or drag a box over the tones to take.</source>
        <translation>单击一个影调，或框选要选取的影调。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Shoot</name>
    <message>
        <source>%1 (embedded JPEG)</source>
        <translation>%1（内嵌 JPEG）</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1（副本 %2）</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShootCommands</name>
    <message>
        <source>Marking</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Select the photos that should get this one&apos;s settings: Ctrl+A, or Shift and an arrow.</source>
        <translation>请选择要应用此照片设置的照片：按 Ctrl+A，或 Shift 加方向键。</translation>
    </message>
    <message>
        <source>Syncing</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>Copied the settings of %1. Ctrl+V pastes them.</source>
        <translation>已复制 %1 的设置。按 Ctrl+V 可粘贴。</translation>
    </message>
    <message>
        <source>Sync settings</source>
        <translation>同步设置</translation>
    </message>
    <message>
        <source>Copy settings</source>
        <translation>复制设置</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Adjusting</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>Taking over settings</source>
        <translation>沿用设置</translation>
    </message>
    <message>
        <source>it has no XMP with settings from another program that are not in its pixels already</source>
        <translation>没有 XMP 含有来自其他程序且尚未应用到像素的设置</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Making virtual copies</source>
        <translation>创建虚拟副本</translation>
    </message>
    <message>
        <source>No photo is rejected, but for any whose virtual copies you have kept.</source>
        <translation>没有已排除的照片（仍保留着虚拟副本的除外）。</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>将 %1 移到回收站？</translation>
    </message>
    <message>
        <source>Move %1 photos to the trash?</source>
        <translation>将 %1 张照片移到回收站？</translation>
    </message>
    <message>
        <source>Edits, virtual copies and a raw&apos;s JPEG go along. Ctrl+Z brings all back.</source>
        <translation>编辑、虚拟副本和 RAW 附带的 JPEG 将一并移走。按 Ctrl+Z 可全部还原。</translation>
    </message>
    <message>
        <source>The original stays.</source>
        <translation>原片将保留。</translation>
    </message>
    <message>
        <source>Moving to the trash</source>
        <translation>移到回收站</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShootWork</name>
    <message>
        <source>%1 photos</source>
        <translation>%1 张照片</translation>
    </message>
    <message>
        <source>%1: %2 of %3 photos done.</source>
        <translation>%1：已完成 %2 张，共 %3 张。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ShortcutSheet</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>On a slider</source>
        <translation>在滑块上</translation>
    </message>
    <message>
        <source>One step; with Shift, ten</source>
        <translation>调整一步；按住 Shift 为十步</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>输入数值</translation>
    </message>
    <message>
        <source>On a curve</source>
        <translation>在曲线上</translation>
    </message>
    <message>
        <source>Next point</source>
        <translation>下一个控制点</translation>
    </message>
    <message>
        <source>Move the point</source>
        <translation>移动控制点</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加控制点</translation>
    </message>
    <message>
        <source>Remove the point</source>
        <translation>移除控制点</translation>
    </message>
    <message>
        <source>On the picture</source>
        <translation>在画面上</translation>
    </message>
    <message>
        <source>Previous or next photo</source>
        <translation>上一张或下一张照片</translation>
    </message>
    <message>
        <source>Hold to pan within a tool</source>
        <translation>使用工具时按住可平移</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SideChoice</name>
    <message>
        <source>OpenCL is off after a crash</source>
        <translation>OpenCL 已因崩溃而关闭</translation>
    </message>
    <message>
        <source>Install your GPU’s OpenCL driver, and start Calotype again.</source>
        <translation>请安装 GPU 的 OpenCL 驱动程序，然后重新启动 Calotype。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>There is no OpenCL device to compare with</source>
        <translation>没有可供比较的 OpenCL 设备</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SoftProofMenu</name>
    <message>
        <source>&amp;Soft proof</source>
        <translation>软打样(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Gamut warning</source>
        <translation>色域警告(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Paper white and ink black</source>
        <translation>模拟纸张和油墨(&amp;P)</translation>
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
        <translation>ICC 配置文件…</translation>
    </message>
    <message>
        <source>&amp;Black point compensation</source>
        <translation>黑点补偿(&amp;B)</translation>
    </message>
    <message>
        <source>Profile to proof</source>
        <translation>打样配置文件</translation>
    </message>
    <message>
        <source>ICC profiles (*.icc *.icm);;All files (*)</source>
        <translation>ICC 配置文件 (*.icc *.icm);;所有文件 (*)</translation>
    </message>
    <message>
        <source>There is no soft proof. %1</source>
        <translation>无法软打样。%1</translation>
    </message>
</context>
<context>
    <name>calotype::gui::StatusBar</name>
    <message>
        <source>The time to compute the draft that follows the hand, and then the exact picture. T shows where it goes.</source>
        <translation>计算随操作实时更新的草稿及随后的精确图像所用的时间。按 T 可查看耗时分布。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Choose the device that computes the picture</source>
        <translation>选择用于计算图像的设备</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Draft %1</source>
        <translation>草稿 %1</translation>
    </message>
    <message>
        <source>Exact %1</source>
        <translation>精确 %1</translation>
    </message>
    <message>
        <source>Refining…</source>
        <translation>正在细化…</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SweepJob</name>
    <message>
        <source>There is not enough memory for this sweep.</source>
        <translation>内存不足，无法进行此次扫描。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::SweepView</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>“%1”的输出</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>Scored on %1</source>
        <translation>评分区域 %1</translation>
    </message>
    <message>
        <source>Click a cell to use it</source>
        <translation>单击单元格即可采用</translation>
    </message>
    <message>
        <source>Z switches between fit and 100%</source>
        <translation>按 Z 在适合与 100% 之间切换</translation>
    </message>
    <message>
        <source>&amp;Sweep the slider</source>
        <translation>扫描滑块(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View the module&apos;s output alone</source>
        <translation>单独查看模块的输出(&amp;V)</translation>
    </message>
</context>
<context>
    <name>calotype::gui::TabbedControls</name>
    <message>
        <source>Chooses the sliders to show. Those of all tabs act on the picture.</source>
        <translation>选择要显示的滑块。所有标签页的滑块都会作用于图像。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::TaskProgress</name>
    <message>
        <source>%1 more failed too.</source>
        <translation>另有 %1 个也失败了。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
</context>
<context>
    <name>calotype::gui::TimingPanel</name>
    <message>
        <source>Timing</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>耗时(&amp;T)</translation>
    </message>
    <message>
        <source>E&amp;xport trace…</source>
        <translation>导出跟踪(&amp;X)…</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>What the recent frames cost</source>
        <translation>最近各帧的耗时</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>The profile of each module on each device</source>
        <translation>各模块在各设备上的性能分析</translation>
    </message>
    <message>
        <source>Time each module alone on every device  (Shift+T)</source>
        <translation>在每个设备上为各模块单独计时（Shift+T）</translation>
    </message>
    <message>
        <source>Export trace…</source>
        <translation>导出跟踪…</translation>
    </message>
    <message>
        <source>Write the profile&apos;s timeline as Chrome trace JSON, for Perfetto</source>
        <translation>将分析的时间线写为 Chrome 跟踪 JSON，供 Perfetto 使用</translation>
    </message>
    <message>
        <source>Hide the timing panel  (T)</source>
        <translation>隐藏耗时面板（T）</translation>
    </message>
    <message>
        <source>Stop &amp;profiling</source>
        <translation>停止分析(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <comment>verb: measure the times</comment>
        <translation>分析性能(&amp;P)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Profile</source>
        <comment>verb: measure the times</comment>
        <translation>分析</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ToolPage</name>
    <message>
        <source>Back to the other tools  (Esc)</source>
        <translation>返回其他工具（Esc）</translation>
    </message>
</context>
<context>
    <name>calotype::gui::ViewBar</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Drag the frame to crop, or outside it to rotate.</source>
        <translation>拖动裁剪框可裁剪，在框外拖动可旋转。</translation>
    </message>
    <message>
        <source>Draw along something that should be level or upright.</source>
        <translation>沿本应水平或垂直的物体画线。</translation>
    </message>
    <message>
        <source>Draw along up to four things that should be upright or level. Double-click a guide to remove it.</source>
        <translation>沿本应垂直或水平的物体画线，最多四条。双击参考线可将其移除。</translation>
    </message>
    <message>
        <source>Set from the whole picture. Drag a box to use a part.</source>
        <translation>已根据整个画面设置。框选可只使用局部。</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Viewer</name>
    <message>
        <source>Show the result  (Esc)</source>
        <translation>显示结果（Esc）</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>修改前</translation>
    </message>
    <message>
        <source>Stop viewing one module&apos;s output alone</source>
        <translation>停止单独查看模块的输出</translation>
    </message>
    <message>
        <source>Soft proof: %1</source>
        <translation>软打样：%1</translation>
    </message>
    <message>
        <source>After</source>
        <translation>修改后</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>“%1”的输出</translation>
    </message>
    <message>
        <source>Output of %1, which is off</source>
        <translation>“%1”（已关闭）的输出</translation>
    </message>
</context>
<context>
    <name>calotype::gui::Welcome</name>
    <message>
        <source>Drop a photo or a folder here.</source>
        <translation>将照片或文件夹拖放到此处。</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open a photo…</source>
        <translation>打开照片…</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>试用示例照片</translation>
    </message>
    <message>
        <source>%1 finds any command, and %2 shows the keys.</source>
        <translation>按 %1 可查找任何命令，按 %2 可显示快捷键。</translation>
    </message>
    <message>
        <source>Open %1 again</source>
        <translation>再次打开 %1</translation>
    </message>
</context>
</TS>
