#include "app/gui/timing/profile_page.h"

#include "app/gui/canvas/canvas.h"
#include "app/gui/editor/editor.h"
#include "app/gui/style/wording.h"
#include "app/gui/timing/timing_text.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/readout.h"
#include "app/gui/window/viewer.h"
#include "app/gui/window/workbench.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QProgressBar>
#include <QSettings>

namespace calotype::gui {

ProfilePage::ProfilePage(Workbench& workbench, QWidget* parent)
    : QWidget(parent),
      workbench_(workbench),
      profiler_(new Profiler(workbench.parts.editor.registry(), this)),
      table_(new BarTable(this)),
      extent_(new DropDown(this)),
      status_(new Readout(Qt::AlignLeft, this)),
      progress_(new QProgressBar(this)) {
    table_->setToolTip(tr("What each module costs on each device"));
    table_->setObjectName("profileTable");
    table_->setAccessibleName(tr("The modules on each device"));
    status_->setObjectName("profileStatus");
    extent_->setObjectName("profileExtent");
    extent_->setAccessibleName(tr("What to profile"));
    extent_->setToolTip(plainTip(tr("Profile what the canvas shows, or the whole picture at full size, as an "
                                    "export computes it.")));
    extent_->setFont(theme::smallFont());
    extent_->addItems({tr("Visible region"), tr("Whole picture")});
    extent_->setCurrentIndex(QSettings().value("timing/wholePicture").toBool() ? 1 : 0);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    progress_->setFixedWidth(120);

    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(6, 0, 0, 0);
    foot->setSpacing(theme::gutter);
    foot->addWidget(status_, 1);
    foot->addWidget(progress_);
    foot->addWidget(extent_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::gutter - 6, 0, theme::gutter, 6);
    column->setSpacing(2);
    column->addWidget(table_, 1);
    column->addLayout(foot);

    connect(extent_, &QComboBox::currentIndexChanged, this, [this](int index) {
        QSettings().setValue("timing/wholePicture", index == 1);
        Q_EMIT captionChanged();
    });
    connect(profiler_, &Profiler::changed, this, &ProfilePage::refresh);
    connect(profiler_, &Profiler::progressed, this,
            [this](double fraction) { progress_->setValue(qRound(100 * fraction)); });
    connect(profiler_, &Profiler::notice, &workbench.parts.banner, &Banner::showNotice);
    connect(profiler_, &Profiler::problem, &workbench.parts.banner, &Banner::showProblem);
    connect(&workbench.parts.editor, &Editor::photoChanged, profiler_, &Profiler::clear);
    connect(&workbench.parts.viewer.canvas().preview(), &Preview::frameArrived, this,
            [this](const Frame& frame) {
                if (frame.last && isVisible())
                    Q_EMIT captionChanged();
            });
    refresh();
}

RenderRequest ProfilePage::wanted() const {
    RenderRequest request = workbench_.parts.viewer.canvas().request();
    if (extent_->currentIndex() == 1)
        return {.photo = request.photo, .edit = request.edit, .space = outputSpace("srgb")};
    request.format = screen8;
    request.purpose = Purpose::Preview;
    request.focus.clear();
    return request;
}

void ProfilePage::start() {
    Q_EMIT starting();
    profiler_->start(wanted(), workbench_.parts.viewer.rendererOptions());
}

void ProfilePage::exportTrace() {
    const QString name = pathText(std::filesystem::path(wanted().photo->path).stem()) + "-trace.json";
    const QDir folder(QSettings().value("timing/traceFolder", QDir::homePath()).toString());
    auto* dialog =
        new QFileDialog(window(), tr("Export trace"), folder.filePath(name), tr("Chrome trace (*.json)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("json");
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) {
        QSettings().setValue("timing/traceFolder", QFileInfo(file).path());
        if (!profiler_->covers(wanted()))
            start();
        profiler_->exportTrace(toPath(file));
    });
    dialog->open();
}

QString ProfilePage::caption() const {
    const RenderRequest& request = profiler_->request();
    if (!request.photo)
        return {};
    const Size size = request.region ? request.region->size()
                                     : geometryOf(workbench_.parts.editor.registry(), request).resultSize();
    QStringList parts{request.purpose == Purpose::Export ? tr("Whole picture") : tr("Visible region"),
                      sizeText(size)};
    if (!profiler_->covers(wanted()))
        parts << tr("Out of date");
    return parts.join("   ·   ");
}

void ProfilePage::refresh() {
    const bool running = profiler_->isRunning();
    const std::vector<DeviceOutcome>& devices = profiler_->outcomes();
    table_->setContents(TimingText::ofProfile(workbench_.parts.editor.registry(), devices));
    table_->setPlaceholder(
        running ? tr("Looking for devices…")
                : tr("Profile times each module alone, on the CPU and on every OpenCL device."));
    progress_->setVisible(running);
    extent_->setEnabled(!running);

    QStringList parts;
    for (const DeviceOutcome& device : devices) {
        if (!device.problem.isEmpty())
            parts << tr("%1 failed: %2").arg(device.name, device.problem);
    }
    status_->setColor(parts.isEmpty() ? theme::dim : failureColor);
    const auto next = std::ranges::find_if(
        devices, [](const DeviceOutcome& device) { return !device.figures && device.problem.isEmpty(); });
    if (next != devices.end())
        parts.prepend(running ? tr("Profiling %1…").arg(next->name) : tr("Stopped"));
    else if (parts.isEmpty() && !devices.empty())
        parts << tr("Medians of %1 runs without the cache").arg(ProfileOptions().warmRuns);
    if (!profiler_->note().isEmpty())
        parts << profiler_->note();
    status_->setText(parts.join("   ·   "));
    status_->setToolTip(plainTip(parts.join('\n')));
    Q_EMIT captionChanged();
}

} // namespace calotype::gui
