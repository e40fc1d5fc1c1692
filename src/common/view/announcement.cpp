#include "common/view/announcement.h"

#include "common/model/strings.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace gamenight {
namespace {

constexpr auto announcementName = "announcement"_L1;

QAccessibleInterface *interfaceOfAnnouncement(const QString & /*className*/, QObject *object)
{
    auto *widget = qobject_cast<QWidget *>(object);
    return widget != nullptr && widget->objectName() == announcementName
               ? new QAccessibleWidget(widget, QAccessible::Notification)
               : nullptr;
}

/// Each window has one, of no size.
QWidget *announcementOf(QWidget *window)
{
    auto *announcement = window->findChild<QWidget *>(announcementName, Qt::FindDirectChildrenOnly);
    if (announcement == nullptr) {
        QAccessible::installFactory(interfaceOfAnnouncement);
        announcement = new QWidget(window);
        announcement->setObjectName(announcementName);
        announcement->resize(0, 0);
    }
    return announcement;
}

} // namespace

void announce(QWidget *source, const QString &text)
{
    // A window that is being destroyed still counts as visible while it gives up the focus, but can take no child.
    if (text.isEmpty() || source->window()->isHidden()) {
        return;
    }
    // Qt 6.4 passes no Alert on to AT-SPI, where a reader speaks a notification as it appears. Other systems take it.
    QWidget *announcement = announcementOf(source->window());
    announcement->hide();
    announcement->setAccessibleName(text);
    announcement->show();
    QAccessibleEvent alert(announcement, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace gamenight
