/** Wagtail and all that it needs, as `pip freeze` gives them. They need Python 3.11.5 or later. */
export const PACKAGES =
  `annotated-types==0.9.0 anyascii==0.3.3 asgiref==3.14.0 beautifulsoup4==4.15.0 certifi==2026.10.19.post1
  charset-normalizer==3.5.3 defusedxml==0.7.1 Django==5.2.20 django-filter==26.2 django-modelcluster==6.5.1
  django-ninja==1.8.0 django-permissionedforms==0.1 django-stubs-ext==6.1.4 django-taggit==6.1.0
  django-tasks==0.12.0 django-treebeard==5.3.1 djangorestframework==3.18.3 draftjs_exporter==7.3.2
  et_xmlfile==2.0.0 filetype==1.2.0 idna==3.22 laces==0.1.2 modelsearch==1.3.2 openpyxl==3.1.5 pillow==13.0.0
  pillow_heif==1.9.0 pydantic==2.14.4 pydantic_core==2.50.5 requests==2.34.2 soupsieve==4.1.6 sqlparse==0.6.1
  swapper==1.5.0 telepath==0.3.1 typing-inspection==0.4.5 typing_extensions==4.16.0 urllib3==2.8.1 wagtail==8.1.1
  Willow==1.12.0`.split(/\s+/);
