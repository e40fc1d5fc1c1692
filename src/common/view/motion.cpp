#include "common/view/motion.h"

#include "common/model/strings.h"

#include <QCoreApplication>
#include <QVariantAnimation>

namespace gamenight {

bool reduceMotion()
{
    return QCoreApplication::instance()->property("reduceMotion").toBool();
}

void setReduceMotion(bool reduced)
{
    QCoreApplication::instance()->setProperty("reduceMotion", reduced);
}

void animate(QObject *owner, int milliseconds, const std::function<void(qreal)> &step, QEasingCurve::Type curve)
{
    const QString name = u"motion"_s;
    for (QVariantAnimation *earlier : owner->findChildren<QVariantAnimation *>(name, Qt::FindDirectChildrenOnly)) {
        earlier->stop();
    }
    if (reduceMotion()) {
        step(1);
        return;
    }
    auto *animation = new QVariantAnimation(owner);
    animation->setObjectName(name);
    animation->setStartValue(0.0);
    animation->setEndValue(1.0);
    animation->setDuration(milliseconds);
    animation->setEasingCurve(curve);
    QObject::connect(animation, &QVariantAnimation::valueChanged, owner,
                     [step](const QVariant &share) { step(share.toReal()); });
    step(0);
    animation->start(QAbstractAnimation::DeleteWhenStopped);
}

} // namespace gamenight
