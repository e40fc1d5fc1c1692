#pragma once

#include <QFrame>

#include <memory>

namespace gamenight::slalom {

class SlalomDocument;
class SlalomActions;
namespace Ui {
class CoursePanel;
}

/// The level, the course's code, and the buttons that lead to another course or mode.
class CoursePanel : public QFrame
{
    Q_OBJECT

public:
    CoursePanel(const SlalomDocument &document, const SlalomActions &actions, QWidget *parent);
    ~CoursePanel() override;

private:
    void showCourse();

    const SlalomDocument &m_document;
    std::unique_ptr<Ui::CoursePanel> m_ui;
};

} // namespace gamenight::slalom
