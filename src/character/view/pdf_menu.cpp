#include "character/view/pdf_menu.h"

#include "common/model/strings.h"
#include "common/report/paged_output.h"

#include <QCoreApplication>
#include <QMenu>

namespace gamenight::character {

QMenu *makePdfMenu(QWidget *parent, const std::function<void(QPageSize::PageSizeId)> &save)
{
    auto *menu = new QMenu(QCoreApplication::translate("PdfMenu", "Save as P&DF"), parent);
    const auto add = [&](const QString &name, const QString &text, QPageSize::PageSizeId paper) {
        auto *action = new QAction(text, menu);
        action->setObjectName(name);
        QObject::connect(action, &QAction::triggered, parent, [save, paper] { save(paper); });
        menu->insertAction(paper == defaultPaper() ? menu->actions().value(0) : nullptr, action);
    };
    add(u"pdfA4"_s, QCoreApplication::translate("PdfMenu", "&A4 paper…"), QPageSize::A4);
    add(u"pdfLetter"_s, QCoreApplication::translate("PdfMenu", "US &Letter paper…"), QPageSize::Letter);
    return menu;
}

} // namespace gamenight::character
