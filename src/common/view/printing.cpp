#include "common/view/printing.h"

#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/icons.h"
#include "common/view/theme.h"

#include <QAction>
#include <QCoreApplication>
#include <QGraphicsView>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

#include <array>

namespace gamenight {
namespace {

/// Qt gives its buttons no names, but always this order.
void redrawIcons(const QList<QToolButton *> &buttons)
{
    constexpr std::array names = {"fit-width", "fit-page",  "zoom-out",  "zoom-in",  "portrait",
                                  "landscape", "first",     "left",      "right",    "last",
                                  "file",      "two-pages", "all-pages", "settings", "print"};
    if (buttons.size() == std::ssize(names)) {
        for (int index = 0; index < buttons.size(); ++index) {
            buttons[index]->defaultAction()->setIcon(icon(names.at(index)));
        }
    }
}

/// Qt's preview has its buttons for the mouse alone, with Print as a bare icon, the last of them.
void openToKeyboard(QPrintPreviewDialog &preview)
{
    const auto *bar = preview.findChild<QToolBar *>();
    if (bar == nullptr) {
        return;
    }
    QList<QToolButton *> buttons;
    for (QAction *action : bar->actions()) {
        if (auto *button = qobject_cast<QToolButton *>(bar->widgetForAction(action))) {
            button->setFocusPolicy(Qt::TabFocus);
            buttons += button;
        }
    }
    redrawIcons(buttons);
    if (!buttons.isEmpty()) {
        QToolButton *last = buttons.last();
        last->defaultAction()->setShortcut(QKeySequence::Print);
        last->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        last->setAutoRaise(false);
        setRole(last, "primary");
        // A tool bar's buttons are hidden until it is laid out.
        QTimer::singleShot(0, last, qOverload<>(&QWidget::setFocus));
        // In a narrower window it would go into the menu of what does not fit.
        preview.setMinimumWidth(bar->sizeHint().width());
    }
}

/// The pages lie on the tab's own colours, under a bar with room around its buttons.
void dressPreview(const QPrintPreviewDialog &preview)
{
    const Colors own = colors(preview.palette());
    if (const auto *pages = preview.findChild<QGraphicsView *>()) {
        pages->scene()->setBackgroundBrush(mixed(own.window, own.border, 0.8F));
    }
    if (const auto *bar = preview.findChild<QToolBar *>()) {
        bar->parentWidget()->setContentsMargins(0, space::tiny, 0, 0);
    }
}

} // namespace

void printReport(QWidget *parent, const Report &report)
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(report.title);
    printer.setPageLayout(pageLayout(report, defaultPaper()));
    QPrintPreviewDialog preview(&printer, parent);
    if (parent != nullptr) {
        preview.resize(parent->window()->size() * 0.9);
    }
    QObject::connect(&preview, &QPrintPreviewDialog::paintRequested, &preview, [&](QPrinter *target) {
        attempt(parent, [&] {
            Pages pages(*target);
            report.paint(pages);
        });
    });
    openToKeyboard(preview);
    dressPreview(preview);
    preview.exec();
}

QString saveReportAsPdf(QWidget *parent, const Report &report, QPageSize::PageSizeId paper)
{
    const auto file = askFileToSave(parent, QCoreApplication::translate("Dialogs", "Save as PDF"),
                                    safeFileName(report.title) + ".pdf"_L1,
                                    QCoreApplication::translate("Dialogs", "PDF files (*.pdf)"));
    return file && attempt(parent, [&] { file->write(renderPdf(report, paper)); }) ? file->path() : QString();
}

} // namespace gamenight
